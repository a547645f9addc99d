import type { Day } from '@platform/domain/dates';
import { filterFields, initialValues } from '@platform/domain/fields';
import { DEFAULT_LOCALE } from '@platform/domain/locales';
import type { HistoryEntry } from '@platform/domain/resource';
import { revokeAccess } from '@platform/server/auth/sessions';
import type { Context } from '@platform/server/context';
import { historyOf } from '@platform/server/crud/erase';
import { isOneOf } from '@platform/server/crud/scope';
import { changeRow } from '@platform/server/crud/write-rows';
import { untyped } from '@platform/server/db/tables';
import { refuseDuringLongWork } from '@platform/server/db/take-turns';
import { emit } from '@platform/server/events';
import { sweepFiles } from '@platform/server/files/sweep-files';
import { today } from '@platform/server/settings/settings';
import { translator } from '@platform/server/texts';
import { nameReplacer } from '../domain/replace-names';
import { users, type User } from '../resource';
import { anonymiseHistory } from './anonymise-history';
import { retentionEnded, userAnonymised, type Leaver } from './events';
import { KEPT_FIELDS, loadKeptIdentities } from './kept-identity';

/** Any other field is erased, so a new one needs no thought here. The role still decides who may act on the account. */
const IMPERSONAL = ['role', 'status', 'profileType', 'anonymisedOn', 'keptUntil'];
const PERSONAL_FIELDS = filterFields(users.fields, (_, name) => !IMPERSONAL.includes(name));

const ACCOUNT_TABLES = ['credentials', 'list_columns', 'saved_views', 'idempotency_keys'];

/** Every name and address that the account has had. */
async function loadNamesAndEmails(
  { db }: Context,
  user: User,
): Promise<{ names: string[]; emails: unknown[] }> {
  const history = await db
    .selectFrom('audit')
    .select(['recordLabel', 'changes'])
    .where(historyOf(users, user.id))
    .execute();
  const emails = history.flatMap(
    ({ changes }) => (JSON.parse(changes) as HistoryEntry['changes']).email ?? [],
  );
  return {
    names: [...new Set([user.label, ...history.flatMap(({ recordLabel }) => recordLabel ?? [])])],
    emails: [user.email, ...emails].filter(Boolean),
  };
}

async function anonymiseMail({ db }: Context, { withoutName }: Leaver, emails: unknown[]): Promise<void> {
  await db.deleteFrom('outbox').where(isOneOf('recipient', emails)).execute();
  for (const { id, subject } of await db.selectFrom('outbox').select(['id', 'subject']).execute())
    if (withoutName(subject) !== subject)
      await db
        .updateTable('outbox')
        .set({ subject: withoutName(subject) })
        .where('id', '=', id)
        .execute();
}

/** The caller has made sure that nothing is left open with them. Until `keptUntil`, their documents name them. */
export async function anonymiseUser(ctx: Context, user: User, keptUntil: Day | null): Promise<User> {
  // An import under way may hold documents of theirs, which would keep their name.
  await refuseDuringLongWork(ctx);
  const { id } = user;
  const { names, emails } = await loadNamesAndEmails(ctx, user);
  const identity = {
    ...Object.fromEntries(KEPT_FIELDS.map((name) => [name, user[name]])),
    formerNames: names,
  };
  await ctx.db
    .insertInto('kept_identities')
    .values({ userId: id, content: JSON.stringify(identity) })
    .execute();

  const name = translator(DEFAULT_LOCALE)('users.anonymous', { id });
  const leaver = { id, alias: name, withoutName: nameReplacer(names, name) };
  await emit(ctx, userAnonymised, leaver);
  await revokeAccess(ctx, id);
  for (const table of ACCOUNT_TABLES)
    await untyped(ctx.db).deleteFrom(table).where('userId', '=', id).execute();
  const blank = { ...initialValues(PERSONAL_FIELDS), name, anonymisedOn: await today(ctx), keptUntil };
  const anonymous = await changeRow(ctx, users, user, blank, 'anonymise');
  await anonymiseHistory(ctx, leaver, user, Object.keys(PERSONAL_FIELDS));
  await anonymiseMail(ctx, leaver, emails);
  if (!keptUntil) await dropIdentity(ctx, anonymous);
  await sweepFiles(ctx, { uploadedById: id, ids: [user.pictureId, user.curriculumId] });
  return anonymous;
}

async function dropIdentity(ctx: Context, { id, label: alias }: User): Promise<void> {
  const names = (await loadKeptIdentities(ctx, [id])).get(id)?.formerNames ?? [];
  await emit(ctx, retentionEnded, { id, alias, withoutName: nameReplacer(names, alias) });
  await ctx.db.deleteFrom('kept_identities').where('userId', '=', id).execute();
}

/** The caller has made sure that no law keeps their documents any longer. The amounts stay. */
export async function eraseIdentity(ctx: Context, user: User): Promise<User> {
  await refuseDuringLongWork(ctx);
  await dropIdentity(ctx, user);
  await sweepFiles(ctx);
  return changeRow(ctx, users, user, { keptUntil: null }, 'erase-identity');
}
