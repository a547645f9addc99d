/** For personal data that must go. Unlike any other write, these leave no copy in the history. They check no access. */
import type { Selectable } from 'kysely';
import type { Values } from '@platform/domain/fields';
import type { HistoryEntry, Resource } from '@platform/domain/resource';
import { auditSearchText } from '../audit';
import type { BaseContext } from '../context';
import { tableOf, untyped, type Predicate, type Tables } from '../db/tables';
import { getRowsUnchecked, type Match } from './get-rows';
import { allOf, isOneOf } from './scope';
import { changeRow } from './write-rows';

type Entry = Pick<Selectable<Tables['audit']>, 'actorName' | 'recordLabel'> & Pick<HistoryEntry, 'changes'>;

export const historyOf = ({ name }: Resource, id: number): Predicate =>
  allOf([isOneOf('resource', [name]), isOneOf('recordId', [id])]);

export async function rewriteHistory(
  { db }: BaseContext,
  where: Predicate,
  rewrite: (entry: Entry) => Partial<Entry>,
): Promise<void> {
  const stored = db.selectFrom('audit').select(['id', 'actorName', 'recordLabel', 'changes']).where(where);
  for (const row of await stored.execute()) {
    const entry = { ...row, changes: JSON.parse(row.changes) as Entry['changes'] };
    const { actorName, recordLabel, changes } = { ...entry, ...rewrite(entry) };
    const searchText = auditSearchText(actorName, recordLabel);
    await db
      .updateTable('audit')
      .set({ actorName, recordLabel, searchText, changes: JSON.stringify(changes) })
      .where('id', '=', row.id)
      .execute();
  }
}

/** The history still says that these fields changed, and no longer to what. */
export const withoutValues = (changes: Entry['changes'], names: string[]): Entry['changes'] =>
  Object.fromEntries(
    Object.entries(changes).map(([name, pair]) => [name, names.includes(name) ? null : pair]),
  );

/** Overwrites some fields of the matching records, and drops their earlier values. */
export async function eraseValues<R extends Resource>(
  ctx: BaseContext,
  resource: R,
  where: Match | Predicate,
  blanksFor: (row: Values<R['fields']>) => Partial<Values<R['fields']>>,
): Promise<void> {
  for (const row of await getRowsUnchecked(ctx, resource, where)) {
    const blanks = blanksFor(row);
    await changeRow(ctx, resource, row, blanks);
    await rewriteHistory(ctx, historyOf(resource, row.id), ({ changes }) => ({
      changes: withoutValues(changes, Object.keys(blanks)),
    }));
  }
}

/** Deletes the matching records, and their history. */
export async function eraseRecords(
  ctx: BaseContext,
  resource: Resource,
  where: Match | Predicate,
): Promise<void> {
  for (const { id } of await getRowsUnchecked(ctx, resource, where)) {
    await untyped(ctx.db).deleteFrom(tableOf(resource)).where('id', '=', id).execute();
    await ctx.db.deleteFrom('audit').where(historyOf(resource, id)).execute();
  }
}
