import { sql } from 'kysely';
import { users } from '@modules/users';
import { isAbleTo, mailUser } from '@modules/users/server';
import { addDays, type Day } from '@platform/domain/dates';
import { invalid, refuseIfAny, type FieldErrors } from '@platform/domain/errors';
import type { Values } from '@platform/domain/fields';
import { recordPath, type Row } from '@platform/domain/resource';
import { recordAudit } from '@platform/server/audit';
import { inTransaction, type Context } from '@platform/server/context';
import { defineBehaviour } from '@platform/server/crud/behaviour';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { createRecord } from '@platform/server/crud/write-records';
import { changeRow } from '@platform/server/crud/write-rows';
import type { Predicate } from '@platform/server/db/tables';
import { today } from '@platform/server/settings/settings';
import { translator } from '@platform/server/texts';
import { NOTICE_DAYS } from '../domain/validity';
import { healthMonitoring } from '../resources/health-monitoring';

type CheckUp = Row<typeof healthMonitoring>;

function problemsWith(
  day: Day,
  { userId, status, examOn, conclusion, adaptations, nextOn }: Values<typeof healthMonitoring.fields>,
  previous?: CheckUp,
): FieldErrors {
  const errors: FieldErrors = {};
  // Both the answer and the history, which its person may read, belong to whoever it was made for.
  if (previous && previous.userId !== userId) errors.userId = 'check_up_of_another';
  if (status === 'refused' && examOn) errors.examOn = 'check_up_refused';
  if (conclusion && !(examOn && examOn <= day)) errors.conclusion = 'conclusion_before_exam';
  // The only free text is kept from turning into a place for notes.
  if (adaptations && (!conclusion || conclusion === 'fit')) errors.adaptations = 'adaptations_not_needed';
  if (nextOn && examOn && nextOn < examOn) errors.nextOn = 'next_before_exam';
  return errors;
}

/** Each active person's latest check-up, once its next date is near or past. */
async function due(ctx: Context): Promise<Predicate> {
  return sql`"nextOn" <= ${addDays(await today(ctx), NOTICE_DAYS)}
    and "userId" in (select id from users where status <> 'disabled')
    and not exists (select 1 from health_monitoring as later
      where later."userId" = health_monitoring."userId" and later."offeredOn" > health_monitoring."offeredOn")`;
}

function answer(ctx: Context, row: CheckUp, changes: Partial<CheckUp>, verb: string): Promise<CheckUp> {
  return changeRow(ctx, healthMonitoring, row, { ...changes, answeredAt: ctx.now.toISOString() }, verb);
}

/** An offer needs someone who hears of it and may answer. One entered with its result is history, and mails nothing. */
async function offer(ctx: Context, input: unknown): Promise<CheckUp> {
  const checkUp = await createRecord(ctx, healthMonitoring, input);
  if (checkUp.conclusion) return checkUp;
  const [person] = await getRowsUnchecked(
    ctx,
    users,
    sql<boolean>`id = ${checkUp.userId} and ${isAbleTo('consent', healthMonitoring, 'users.id')}`,
  );
  if (!person) throw invalid({ userId: 'cannot_answer_offer' });
  const t = translator(person.language);
  await mailUser(ctx, person, {
    about: { resource: healthMonitoring, id: checkUp.id },
    subject: t('health-monitoring.mail.subject'),
    paragraphs: [t('health-monitoring.mail.body')],
    link: { label: t('health-monitoring.mail.link'), path: recordPath(healthMonitoring, checkUp.id) },
  });
  return checkUp;
}

export const healthBehaviour = defineBehaviour(healthMonitoring, {
  // That a person has a health record is itself health data, and each read of one is audited.
  unsearchable: true,
  create: offer,
  async prepare(ctx, next, previous) {
    refuseIfAny(problemsWith(await today(ctx), next, previous));
    return {};
  },

  // Every record that leaves the server passes through here, so no list, export or history goes unrecorded.
  async present(outer, records) {
    if (records.length === 0) return records;
    return inTransaction(outer, async (ctx) => {
      for (const record of records) await recordAudit(ctx, healthMonitoring.name, 'read', record);
      return records;
    });
  },

  warnings: async (_, { status, examOn }) =>
    status === 'pending' && examOn ? [{ code: 'exam_without_consent' }] : [],
  views: { due },
  actions: {
    consent: (ctx, row) => answer(ctx, row, { status: 'accepted' }, 'consent'),
    refuse: (ctx, row) => answer(ctx, row, { status: 'refused', examOn: null }, 'refuse'),
  },
});
