import { sql, type RawBuilder } from 'kysely';
import { grantedFieldNames } from '@domain/ability';
import type { Resource } from '@domain/resource';
import { searchTerms } from '@domain/text';
import type { Context } from '../context';
import { tableOf, type Predicate } from '../db/tables';
import { allOf } from './scope';

const MAX_SEARCH_TERMS = 10;

/** Two ways to find the same rows. */
export interface Search {
  /** Finds them all at once, in the trigram index where there is one. */
  lookUp: Predicate;
  /** Tests row after row, which fills a page sooner when many match. */
  scan: Predicate;
}

export const contains = (column: RawBuilder<unknown>, text: string): Predicate =>
  sql`${column} like ${`%${text.replace(/[\\%_]/g, '\\$&')}%`} escape '\\'`;

/** A sort key is the folded text, but for the `~` that marks an ñ. */
export const withoutTilde = (keyColumn: string): RawBuilder<unknown> =>
  sql`replace(${sql.ref(keyColumn)}, '~', '')`;

const hasTrigram = (term: string): boolean => [...term].length >= 3;

function inTrigramIndex(table: string, terms: string[]): Predicate {
  const index = sql.table(`${table}_search`);
  const phrases = terms.map((term) => `"${term.replaceAll('"', '""')}"`).join(' ');
  return sql`${sql.ref(`${table}.id`)} in (select rowid from ${index} where ${index} match ${phrases})`;
}

/** Every word of `q` must be somewhere in the row's text. */
export function searchOf(ctx: Context, resource: Resource, q: string): Search {
  const table = tableOf(resource);
  const terms = searchTerms(q).slice(0, MAX_SEARCH_TERMS);
  // The search text holds every field, so a reader of only some of them searches the name alone.
  const restricted = grantedFieldNames(ctx.actor.ability, 'read', resource);
  const column = restricted ? withoutTilde(`${table}.labelKey`) : sql.ref(`${table}.searchText`);
  const holds = (some: string[]): Predicate => allOf(some.map((term) => contains(column, term)));
  const scan = holds(terms);
  // PostgreSQL's planner chooses between the two by itself.
  if (ctx.engine !== 'sqlite' || restricted || !resource.large || !terms.some(hasTrigram))
    return { lookUp: scan, scan };
  const short = terms.filter((term) => !hasTrigram(term));
  return { lookUp: allOf([inTrigramIndex(table, terms.filter(hasTrigram)), holds(short)]), scan };
}
