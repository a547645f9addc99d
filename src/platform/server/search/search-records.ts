import { allResources } from '@platform/domain/registry';
import type { Resource } from '@platform/domain/resource';
import { closeness, closestFirst, type Hit, type HitGroup } from '@platform/domain/search';
import { isInUse } from '@platform/domain/switches';
import { searchTerms } from '@platform/domain/text';
import type { Context } from '../context';
import { behaviourOf } from '../crud/behaviour';
import { orderBy } from '../crud/list-order';
import { parseListQuery, type QueryString } from '../crud/list-query';
import { tableOf, untyped } from '../db/tables';
import { loadSwitchedOff } from '../settings/switches';
import { translator } from '../texts';

const HITS_SHOWN = 4;
/** Only the first matches in the list's own order are ranked, so a common word costs no sort of a whole table. */
const HITS_RANKED = 50;
const MIN_KIND_LETTERS = 4;

async function loadSearchable(ctx: Context): Promise<Resource[]> {
  const switchedOff = await loadSwitchedOff(ctx);
  return allResources()
    .filter(({ name, path }) => path && isInUse(switchedOff, path) && ctx.actor.ability.can('list', name))
    .filter((resource) => !behaviourOf(resource).unsearchable);
}

/** The list's own query, so that search can never show more than the list does. */
async function findHits(ctx: Context, resource: Resource, query: QueryString): Promise<Hit[]> {
  const { where, sort } = await parseListQuery(ctx, resource, query);
  const rows = await untyped(ctx.db)
    .selectFrom(tableOf(resource))
    .select(['id', 'label'])
    .where(where)
    .orderBy(orderBy(ctx, resource, sort))
    .limit(HITS_RANKED)
    .execute();
  return rows.map(({ id, label }) => ({ resource: resource.name, id: Number(id), label: String(label) }));
}

/** In "contract uxia" one word says what kind of record is wanted, and the rest say which. */
function withoutKind(ctx: Context, resource: Resource, terms: string[]): string[] {
  const t = translator(ctx.locale);
  const kind = searchTerms(`${t(`${resource.name}.one`)} ${t(`${resource.name}.title`)}`);
  const namesKind = (term: string): boolean =>
    term.length >= MIN_KIND_LETTERS && kind.some((word) => word.startsWith(term));
  const rest = terms.filter((term) => !namesKind(term));
  return rest.length > 0 ? rest : terms;
}

export async function searchRecords(ctx: Context, typed: string): Promise<HitGroup[]> {
  const terms = searchTerms(typed);
  if (terms.length === 0) return [];
  const found: { group: HitGroup; rank: number }[] = [];
  for (const resource of await loadSearchable(ctx)) {
    const own = withoutKind(ctx, resource, terms);
    const q = own.join(' ');
    const hits = closestFirst(await findHits(ctx, resource, { q }), ({ label }) => closeness(label, q));
    if (!hits[0]) continue;
    found.push({
      group: {
        resource: resource.name,
        hits: hits.slice(0, HITS_SHOWN),
        ...(hits.length > HITS_SHOWN && { moreWith: q }),
      },
      rank: own.length < terms.length ? -1 : closeness(hits[0].label, q),
    });
  }
  // Among equals the shortest name is the thing itself: a person comes before their contracts.
  const shortestFirst = closestFirst(found, ({ group }) => group.hits[0]?.label.length ?? 0);
  return closestFirst(shortestFirst, ({ rank }) => rank).map(({ group }) => group);
}

/** The present names of records given as `resource:id`, in the same order, less those out of the actor's reach. */
export async function nameRecords(ctx: Context, keys: string[]): Promise<Hit[]> {
  const named = new Map<string, Hit>();
  for (const resource of await loadSearchable(ctx)) {
    const prefix = `${resource.name}:`;
    const id = keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
    if (id.length === 0) continue;
    for (const hit of await findHits(ctx, resource, { id })) named.set(prefix + hit.id, hit);
  }
  return keys.flatMap((key) => named.get(key) ?? []);
}
