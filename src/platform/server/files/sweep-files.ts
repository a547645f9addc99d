import { sql } from 'kysely';
import { DAY_MS, timestampAfter } from '@platform/domain/dates';
import { linksIn } from '@platform/domain/fields';
import { allSettings } from '@platform/domain/registry';
import type { BaseContext } from '../context';
import { linkColumns } from '../crud/link-columns';
import { allOf, anyOf, isOneOf } from '../crud/scope';
import { loadSettings } from '../settings/settings';

/** Deletes the files that nothing points at. A day's grace covers a form that is still open, but for `atOnce`. */
export async function sweepFiles(
  ctx: BaseContext,
  atOnce?: { uploadedById: number; ids: (number | null)[] },
): Promise<void> {
  const inSettings: number[] = [];
  for (const settings of allSettings()) {
    const links = linksIn(settings.fields, await loadSettings(ctx, settings));
    inSettings.push(...links.filter((link) => link.field.kind === 'file').map((link) => link.id));
  }
  const unused = linkColumns()
    .filter(({ field }) => field.kind === 'file')
    .map(
      ({ table, column }) =>
        sql<boolean>`not exists (select 1 from ${sql.table(table)} where ${sql.ref(`${table}.${column}`)} = files.id)`,
    );
  await ctx.db
    .deleteFrom('files')
    .where(
      anyOf([
        sql`"createdAt" < ${timestampAfter(ctx.now, -DAY_MS)}`,
        ...(atOnce ? [isOneOf('uploadedById', [atOnce.uploadedById]), isOneOf('id', atOnce.ids)] : []),
      ]),
    )
    .where(allOf([...unused, sql`not ${isOneOf('id', inSettings)}`]))
    .execute();
}
