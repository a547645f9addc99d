import { grantedFieldNames } from '@domain/ability';
import { forbidden } from '@domain/errors';
import { linksIn } from '@domain/fields';
import { MAX_PAGE_ROWS } from '@domain/limits';
import type { HistoryEntry, Resource } from '@domain/resource';
import type { Context } from '../context';
import { lookUpLabels } from './labels';
import { readRecord } from './read-records';

/** The fields that decide whose a record is, for a reader who may not read everyone's. */
function decidingFields({ actor }: Context, resource: Resource): string[] {
  const rules = actor.ability.rulesFor('read', resource.name);
  if (rules.some((rule) => !rule.conditions)) return [];
  return rules
    .flatMap((rule) => Object.keys(rule.conditions ?? {}))
    .map((path) => path.split('.')[0] ?? '')
    .filter((name) => ['reference', 'rows'].includes(resource.fields[name]?.kind ?? ''));
}

/** What a record held before it last changed hands was someone else's. */
function sinceHandover(entries: HistoryEntry[], deciding: string[]): HistoryEntry[] {
  const last = entries.findIndex(({ changes }) => deciding.some((name) => name in changes));
  const handover = entries[last];
  if (!handover) return entries;
  for (const pair of Object.values(handover.changes)) if (pair) pair[0] = null;
  return entries.slice(0, last + 1);
}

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
  const all = rows.map((row) => ({ ...row, changes: JSON.parse(row.changes) as HistoryEntry['changes'] }));
  const entries = sinceHandover(all, decidingFields(ctx, resource)).map((entry) => ({
    ...entry,
    changes: Object.fromEntries(Object.entries(entry.changes).filter(([name]) => name in record)),
  }));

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
