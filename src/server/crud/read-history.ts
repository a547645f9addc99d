import { grantedFieldNames } from '@domain/ability';
import { forbidden } from '@domain/errors';
import { linksIn } from '@domain/fields';
import { MAX_PAGE_ROWS } from '@domain/limits';
import type { HistoryEntry, Resource } from '@domain/resource';
import type { Context } from '../context';
import { lookUpLabels } from './labels';
import { readRecord } from './read-records';

/** Newest first. It shows only fields that the reader sees on the record, and names instead of ids. */
export async function readHistory(ctx: Context, resource: Resource, id: number): Promise<HistoryEntry[]> {
  const record = await readRecord(ctx, resource, id);
  // Even the names of the actions would tell more than a grant of a few fields allows.
  if (grantedFieldNames(ctx.actor.ability, 'read', resource)) throw forbidden();
  const rows = await ctx.db
    .selectFrom('audit')
    .select(['id', 'at', 'actorName', 'action', 'changes'])
    .where('resource', '=', resource.name)
    .where('recordId', '=', id)
    .orderBy('id', 'desc')
    .limit(MAX_PAGE_ROWS)
    .execute();
  const entries = rows.map((row): HistoryEntry => {
    const changes = Object.entries(JSON.parse(row.changes) as HistoryEntry['changes']);
    return { ...row, changes: Object.fromEntries(changes.filter(([name]) => name in record)) };
  });

  const links = entries
    .flatMap((entry) => Object.entries(entry.changes))
    .flatMap(([name, pair]) =>
      (pair ?? []).flatMap((value, side) =>
        linksIn(resource.fields, { [name]: value }).map((link) => ({ ...link, pair, side })),
      ),
    );
  const labelOf = await lookUpLabels(ctx, links);
  for (const link of links) if (link.pair) link.pair[link.side] = labelOf(link) ?? '…';
  return entries;
}
