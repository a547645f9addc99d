/** Who an anonymised person was, for as long as the law keeps their documents. Only those documents read it. */
import { sql, type RawBuilder } from 'kysely';
import { linksIn, type AnyValues, type Fields } from '@platform/domain/fields';
import type { ApiRecord, Labelled, Resource, Row } from '@platform/domain/resource';
import type { BaseContext, Context } from '@platform/server/context';
import { presentOne } from '@platform/server/crud/read-records';
import { isOneOf } from '@platform/server/crud/scope';
import { users, type User } from '../resource';

declare module '@platform/server/db/tables' {
  interface Tables {
    kept_identities: { userId: number; content: string };
  }
}

/** What a payslip names. Form 190 also asks for the province and the year of birth. */
export const KEPT_FIELDS = [
  'label',
  'name',
  'surname',
  'dni',
  'cif',
  'socialSecurityNumber',
  'postalCode',
  'birthday',
] as const;

export type KeptIdentity = Pick<User, (typeof KEPT_FIELDS)[number]> & { formerNames: string[] };

export async function loadKeptIdentities(
  { db }: BaseContext,
  ids: number[],
): Promise<Map<number, KeptIdentity>> {
  const rows = await db.selectFrom('kept_identities').selectAll().where(isOneOf('userId', ids)).execute();
  return new Map(rows.map(({ userId, content }) => [userId, JSON.parse(content) as KeptIdentity]));
}

/** The account as a document must show it. */
export async function withKeptIdentity(ctx: BaseContext, user: User): Promise<User> {
  return user.keptUntil ? { ...user, ...(await loadKeptIdentities(ctx, [user.id])).get(user.id) } : user;
}

/** Puts the kept names back into the `labels` of presented records. */
export async function restoreKeptNames(
  ctx: BaseContext,
  fields: Fields,
  records: AnyValues[],
): Promise<void> {
  const links = records
    .flatMap((record) => linksIn(fields, record))
    .filter(({ field }) => field.kind === 'reference' && field.to === users.name);
  const kept = await loadKeptIdentities(ctx, [...new Set(links.map(({ id }) => id))]);
  for (const { id, name, holder } of links) {
    const identity = kept.get(id);
    if (identity) ((holder as Labelled).labels ??= {})[name] = identity.label;
  }
}

/** A record as its PDF must show it. */
export async function presentDocument<R extends Resource>(
  ctx: Context,
  resource: R,
  row: Row<R>,
): Promise<ApiRecord<R>> {
  const record = await presentOne(ctx, resource, row);
  await restoreKeptNames(ctx, resource.fields, [record]);
  return record;
}

/** For a query that has joined `users` under this name. */
export const keptLabel = ({ engine }: BaseContext, table: string): RawBuilder<string> =>
  sql`coalesce((select ${engine === 'postgres' ? sql`content::json` : sql`content`} ->> 'label'
    from kept_identities where "userId" = ${sql.ref(`${table}.id`)}), ${sql.ref(`${table}.label`)})`;

/** Everyone's name as a document must show it, by id. */
export async function loadKeptLabels(ctx: BaseContext): Promise<Map<number, string>> {
  const people = ctx.db.selectFrom('users').select(['id', keptLabel(ctx, 'users').as('name')]);
  return new Map((await people.execute()).map(({ id, name }) => [id, name]));
}
