import { users } from '@modules/users';
import type { Leaver } from '@modules/users/server';
import { recordPath } from '@platform/domain/resource';
import type { BaseContext } from '@platform/server/context';
import type { Figures, Item, ReturnRow } from '../domain/tax-return';

/** Takes a person's name and details out of what was frozen on filing. The amounts stay. */
export async function forgetPerson({ db }: BaseContext, { id, alias, withoutName }: Leaver): Promise<void> {
  const path = recordPath(users, id);
  const anonymousItem = <Each extends Item>(item: Each): Each =>
    item.partyId === `users/${id}` ? { ...item, name: alias, label: withoutName(item.label) } : item;
  const anonymousRow = (row: ReturnRow): ReturnRow =>
    row.path === path
      ? { ...row, name: alias, filedName: alias, taxId: null, province: null, personal: undefined }
      : row;
  const mention = `%"users/${id}"%`;

  for (const { returnId, content } of await db
    .selectFrom('filed_figures')
    .selectAll()
    .where('content', 'like', mention)
    .execute()) {
    const { items, rows, ...rest } = JSON.parse(content) as Figures;
    let text = JSON.stringify({ ...rest, items: items.map(anonymousItem), rows: rows.map(anonymousRow) });
    // The id of a row, by which its items point at it, holds the tax ID.
    for (const row of rows) if (row.path === path && row.taxId) text = text.replaceAll(row.taxId, path);
    await db.updateTable('filed_figures').set({ content: text }).where('returnId', '=', returnId).execute();
  }
  for (const carried of await db
    .selectFrom('carried_items')
    .selectAll()
    .where('content', 'like', mention)
    .execute()) {
    const content = JSON.stringify((JSON.parse(carried.content) as Item[]).map(anonymousItem));
    await db.updateTable('carried_items').set({ content }).where('id', '=', carried.id).execute();
  }
}
