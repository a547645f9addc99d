import { grantedFieldNames, type RuleConditions } from '@platform/domain/ability';
import { MINUTE_MS, timestampAfter } from '@platform/domain/dates';
import { forbidden } from '@platform/domain/errors';
import { linksIn, type AnyValues } from '@platform/domain/fields';
import { MAX_PAGE_ROWS } from '@platform/domain/limits';
import type { HistoryEntry, Resource, Row } from '@platform/domain/resource';
import type { Context } from '../context';
import { getRow } from './get-rows';
import { lookUpLabels } from './labels';
import { presentOne } from './read-records';

const SAME_VIEW_MS = 5 * MINUTE_MS;

/** The fields that decide whose a record is, for a reader who may not read everyone's. */
function decidingFields({ actor }: Context, resource: Resource): string[] {
  const rules = actor.ability.rulesFor('read', resource.name);
  if (rules.some((rule) => !rule.conditions)) return [];
  return rules
    .flatMap((rule) => Object.keys(rule.conditions ?? {}))
    .map((path) => path.split('.')[0] ?? '')
    .filter((name) => ['reference', 'rows'].includes(resource.fields[name]?.kind ?? ''));
}

/** Whether a read rule covers a record in this state. Whose it is, `decidingFields` settles. */
function isReadableState({ actor }: Context, { name, fields }: Resource, state: AnyValues): boolean {
  return actor.ability.rulesFor('read', name).some(({ conditions = {} }) =>
    Object.entries(conditions as RuleConditions)
      .filter(([path]) => ['choice', 'boolean'].includes(fields[path]?.kind ?? ''))
      .every(([path, { $in }]) => $in.includes(state[path])),
  );
}

/** Stops where the record last came within the reader's reach: before that it was a draft, or someone else's. */
function sinceReadable(ctx: Context, resource: Resource, row: Row, entries: HistoryEntry[]): HistoryEntry[] {
  const deciding = decidingFields(ctx, resource);
  const earlier: AnyValues = { ...row };
  for (const [index, { changes }] of entries.entries()) {
    for (const [name, pair] of Object.entries(changes)) if (pair) earlier[name] = pair[0];
    if (!deciding.some((name) => name in changes) && isReadableState(ctx, resource, earlier)) continue;
    for (const pair of Object.values(changes)) if (pair) pair[0] = null;
    return entries.slice(0, index + 1);
  }
  return entries;
}

/** Newest first. It shows only fields that the reader sees on the record, and names instead of ids. */
export async function readHistory(ctx: Context, resource: Resource, id: number): Promise<HistoryEntry[]> {
  const row = await getRow(ctx, resource, id);
  // Even the names of the actions would tell more than a grant of a few fields allows.
  if (grantedFieldNames(ctx.actor.ability, 'read', resource)) throw forbidden();
  const rows = await ctx.db
    .selectFrom('audit')
    .select(['id', 'at', 'actorId', 'actorName', 'action', 'changes'])
    .where('resource', '=', resource.name)
    .where('recordId', '=', id)
    .orderBy('id', 'desc')
    .limit(MAX_PAGE_ROWS)
    .execute();
  // Where presenting a record logs a read, its page has just done so, and one view is one entry.
  const since = timestampAfter(ctx.now, -SAME_VIEW_MS);
  const isLogged = rows.some(
    ({ action, actorId, at }) => action === 'read' && actorId === ctx.actor.id && at > since,
  );
  const record = isLogged ? row : await presentOne(ctx, resource, row);
  const all = rows.map(({ actorId: _, ...entry }) => ({
    ...entry,
    changes: JSON.parse(entry.changes) as HistoryEntry['changes'],
  }));
  const entries = sinceReadable(ctx, resource, row, all).map((entry) => ({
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
