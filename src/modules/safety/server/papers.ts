/** Training records and deliveries of equipment: one person's paper, which they acknowledge and which may expire. */
import { sql } from 'kysely';
import { isAbleTo } from '@modules/users/server';
import { addDays, type Day } from '@platform/domain/dates';
import { invalid } from '@platform/domain/errors';
import type { AnyValues } from '@platform/domain/fields';
import type { Resource } from '@platform/domain/resource';
import { changedValues } from '@platform/server/audit';
import type { Context } from '@platform/server/context';
import { defineBehaviour } from '@platform/server/crud/behaviour';
import { checkHandover } from '@platform/server/crud/handover';
import { changeRow } from '@platform/server/crud/write-rows';
import { tableOf, type Predicate } from '@platform/server/db/tables';
import { today } from '@platform/server/settings/settings';
import { NOTICE_DAYS, validityOn } from '../domain/validity';
import { ppe } from '../resources/ppe';
import { training } from '../resources/training';
import { receiptPdf } from './receipt-pdf';

/** A paper that lapsed longer ago than this was evidently not meant to be renewed. */
const LAPSED_DAYS = 90;

async function withValidity<Paper extends { expiresOn: Day | null }>(
  ctx: Context,
  papers: Paper[],
): Promise<Paper[]> {
  const day = await today(ctx);
  return papers.map((paper) => ({ ...paper, validity: validityOn(day, paper.expiresOn) }));
}

/** What was acknowledged is what the paper said then, so a change asks for it again. Attaching a file is no change. */
function keptAcknowledgement(resource: Resource, next: AnyValues, previous?: AnyValues): AnyValues {
  const changed = Object.keys(changedValues(resource.fields, previous ?? next, next));
  return changed.some((name) => resource.fields[name]?.kind !== 'file') ? { acknowledgedAt: null } : {};
}

/** `kind` is the column that says what a paper proves; among those of kind `other`, `name` does. */
function viewsOf(
  resource: Resource,
  kind: string,
  name: string,
): Record<string, (ctx: Context) => Promise<Predicate>> {
  const table = tableOf(resource);
  const same = (column: string): Predicate =>
    sql`${sql.ref(`renewal.${column}`)} = ${sql.ref(`${table}.${column}`)}`;
  const renewed = sql`exists (select 1 from ${sql.table(table)} as renewal
    where ${same('userId')} and ${same(kind)}
      and (${sql.ref(`renewal.${kind}`)} <> 'other' or ${same(`${name}Key`)})
      and (renewal."expiresOn" is null or renewal."expiresOn" > ${sql.ref(`${table}.expiresOn`)}))`;
  return {
    async expiring(ctx) {
      const day = await today(ctx);
      return sql`"expiresOn" between ${addDays(day, -LAPSED_DAYS)} and ${addDays(day, NOTICE_DAYS)}
        and "userId" in (select id from users where status <> 'disabled') and not ${renewed}`;
    },
    unacknowledged: async () =>
      sql`"acknowledgedAt" is null and ${isAbleTo('acknowledge', resource, 'userId')}`,
  };
}

/** A paper is evidence of what has happened, never a plan. */
async function refuseFuture(ctx: Context, field: string, day: Day): Promise<void> {
  if (day > (await today(ctx))) throw invalid({ [field]: 'not_yet_happened' });
}

export const trainingBehaviour = defineBehaviour(training, {
  async prepare(ctx, next, previous) {
    // A passed quiz is its taker's, even after an edit has cleared the acknowledgement.
    checkHandover(training, 'userId', next, previous, {
      isSigned: Boolean(previous?.acknowledgedAt ?? previous?.academyId),
    });
    await refuseFuture(ctx, 'date', next.date);
    return keptAcknowledgement(training, next, previous);
  },
  present: withValidity,
  views: viewsOf(training, 'topic', 'course'),
  actions: {
    acknowledge: (ctx, row) =>
      changeRow(ctx, training, row, { acknowledgedAt: ctx.now.toISOString() }, 'acknowledge'),
  },
});

export const ppeBehaviour = defineBehaviour(ppe, {
  async prepare(ctx, next, previous) {
    checkHandover(ppe, 'userId', next, previous, { isSigned: Boolean(previous?.acknowledgedAt) });
    await refuseFuture(ctx, 'deliveredOn', next.deliveredOn);
    return keptAcknowledgement(ppe, next, previous);
  },
  present: withValidity,
  views: viewsOf(ppe, 'equipment', 'item'),
  actions: {
    acknowledge: (ctx, row) =>
      changeRow(ctx, ppe, row, { acknowledgedAt: ctx.now.toISOString() }, 'acknowledge'),
  },
  downloads: { receipt: receiptPdf },
});
