import { fieldsOfKind } from '@platform/domain/fields';
import { allResources } from '@platform/domain/registry';
import type { HistoryEntry, Resource } from '@platform/domain/resource';
import type { BaseContext } from '@platform/server/context';
import { historyOf, rewriteHistory, withoutValues } from '@platform/server/crud/erase';
import { isOneOf } from '@platform/server/crud/scope';
import { tableOf, untyped } from '@platform/server/db/tables';
import { users, type User } from '../resource';
import type { Leaver } from './events';

type Changes = HistoryEntry['changes'];

/** The records that are, or once were, this person's by that field. Some have been deleted. */
async function loadRecordIds(
  { db }: BaseContext,
  resource: Resource,
  field: string,
  id: number,
): Promise<Set<number>> {
  const present = await untyped(db)
    .selectFrom(tableOf(resource))
    .select('id')
    .where(field, '=', id)
    .execute();
  const entries = await db
    .selectFrom('audit')
    .select(['recordId', 'changes'])
    .where('resource', '=', resource.name)
    .where('changes', 'like', `%"${field}":[%${id}%`)
    .execute();
  const past = entries.filter(({ changes }) => (JSON.parse(changes) as Changes)[field]?.includes(id));
  return new Set([
    ...present.map((row) => Number(row.id)),
    ...past.flatMap(({ recordId }) => recordId ?? []),
  ]);
}

/** The history of a record that is named after them loses that name and their numbers. A deleted one's loses every value. */
async function anonymiseRecords(
  ctx: BaseContext,
  resource: Resource,
  field: string,
  leaver: Leaver,
  numbers: unknown[],
): Promise<void> {
  for (const id of await loadRecordIds(ctx, resource, field, leaver.id)) {
    const exists = await untyped(ctx.db)
      .selectFrom(tableOf(resource))
      .select('id')
      .where('id', '=', id)
      .executeTakeFirst();
    await rewriteHistory(ctx, historyOf(resource, id), ({ recordLabel, changes }) => ({
      recordLabel: recordLabel && leaver.withoutName(recordLabel),
      changes: withoutValues(
        changes,
        Object.keys(changes).filter(
          (name) => !exists || changes[name]?.some((value) => numbers.includes(value)),
        ),
      ),
    }));
  }
}

/** What was done, when, and by which account still shows. */
export async function anonymiseHistory(
  ctx: BaseContext,
  leaver: Leaver,
  user: User,
  personalFields: string[],
): Promise<void> {
  await rewriteHistory(ctx, historyOf(users, user.id), ({ changes }) => ({
    recordLabel: leaver.alias,
    changes: withoutValues(changes, personalFields),
  }));
  await rewriteHistory(ctx, isOneOf('actorId', [user.id]), () => ({ actorName: leaver.alias }));
  const numbers = [user.dni, user.cif, user.socialSecurityNumber].filter(Boolean);
  for (const resource of allResources())
    for (const [name, { to }] of fieldsOfKind(resource.fields, 'reference'))
      if (to === users.name && resource.title.includes(name))
        await anonymiseRecords(ctx, resource, name, leaver, numbers);
}
