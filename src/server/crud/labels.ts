import { linksIn, type AnyValues, type Fields, type Link } from '@domain/fields';
import type { Labelled } from '@domain/resource';
import { resourceNamed } from '@domain/resources';
import type { BaseContext } from '../context';
import { tableOf, untyped } from '../db/tables';
import { inBatches } from './storage';

type Target = Pick<Link, 'field' | 'id'>;

const tableBehind = ({ field }: Target): string =>
  field.kind === 'file' ? 'files' : tableOf(resourceNamed(field.to));

/** Looks up the names behind these links, with one query for each table. */
export async function lookUpLabels(
  ctx: BaseContext,
  links: Target[],
): Promise<(link: Target) => string | undefined> {
  const labels = new Map<string, string>();
  for (const table of new Set(links.map(tableBehind))) {
    const wanted = new Set(links.filter((link) => tableBehind(link) === table).map((link) => link.id));
    const column = table === 'files' ? 'name' : 'label';
    for (const ids of inBatches([...wanted])) {
      const rows = await untyped(ctx.db)
        .selectFrom(table)
        .select(['id', column])
        .where('id', 'in', ids)
        .execute();
      for (const row of rows) labels.set(`${table}/${String(row.id)}`, String(row[column]));
    }
  }
  return (link) => labels.get(`${tableBehind(link)}/${link.id}`);
}

/** Adds `labels` in place. Whoever may read a row may read the names on it, so this checks no access. */
export async function attachLabels(ctx: BaseContext, fields: Fields, records: AnyValues[]): Promise<void> {
  const links = records.flatMap((record) => linksIn(fields, record));
  const labelOf = await lookUpLabels(ctx, links);
  for (const record of records) record.labels = {};
  for (const link of links) ((link.holder as Labelled).labels ??= {})[link.name] = labelOf(link) ?? '';
}
