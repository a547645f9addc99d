import { sql, type RawBuilder } from 'kysely';
import { grantedFieldNames } from '@platform/domain/ability';
import { fieldsOfKind } from '@platform/domain/fields';
import type { Resource } from '@platform/domain/resource';
import { searchTerms } from '@platform/domain/text';
import { cleanValue } from '@platform/domain/validation/clean-value';
import { phoneDigitsOf, spellingsOf } from '@platform/domain/validation/spellings';
import type { Context } from '../context';
import { slicers } from '../db/sqlite-slicer';
import { tableOf, type Predicate } from '../db/tables';
import { allOf, anyOf } from './scope';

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

const digitsIn = (column: string): RawBuilder<unknown> =>
  [...' ().-'].reduce((text, mark) => sql`replace(${text}, ${sql.lit(mark)}, '')`, sql.ref(column));

/** Phones are stored as they were grouped and IBANs are not in the search text, so both are read in their columns. */
function inOwnColumns(resource: Resource, text: string): Predicate[] {
  const digits = phoneDigitsOf(text);
  const iban = cleanValue('iban', text);
  return fieldsOfKind(resource.fields, 'phone', 'iban').flatMap(([name, { kind, computed }]) => {
    const column = `${tableOf(resource)}.${name}`;
    if (computed) return [];
    if (kind === 'phone') return digits ? [contains(digitsIn(column), digits)] : [];
    return /^[A-Z]{2}\d\d\w{11,}$/.test(iban) ? [sql<boolean>`${sql.ref(column)} = ${iban}`] : [];
  });
}

/** Every word of `q` must be somewhere in the row's text. A tax ID or a phone matches however it is punctuated. */
export function searchOf(ctx: Context, resource: Resource, q: string): Search {
  const table = tableOf(resource);
  const terms = searchTerms(q).slice(0, MAX_SEARCH_TERMS);
  // The search text holds every field, so a reader of only some of them searches the name alone.
  const restricted = grantedFieldNames(ctx.actor.ability, 'read', resource);
  const column = restricted ? withoutTilde(`${table}.labelKey`) : sql.ref(`${table}.searchText`);
  const holds = (some: string[]): Predicate => allOf(some.map((term) => contains(column, term)));
  const holdsInIndex = (some: string[]): Predicate =>
    some.some(hasTrigram)
      ? allOf([
          inTrigramIndex(table, some.filter(hasTrigram)),
          holds(some.filter((term) => !hasTrigram(term))),
        ])
      : holds(some);

  function matches(find: typeof holds): Predicate {
    const otherWays = (text: string): Predicate[] => [
      ...spellingsOf(text)
        .slice(1)
        .map((spelling) => find([spelling])),
      ...(restricted ? [] : inOwnColumns(resource, text)),
    ];
    const ways = terms.map((term) => ({ term, others: otherWays(term) }));
    const wordByWord = allOf([
      find(ways.filter(({ others }) => others.length === 0).map(({ term }) => term)),
      ...ways.flatMap(({ term, others }) => (others.length > 0 ? [anyOf([find([term]), ...others])] : [])),
    ]);
    return anyOf([wordByWord, ...(terms.length > 1 ? otherWays(terms.join(' ')) : [])]);
  }

  const scan = matches(holds);
  // PostgreSQL's planner chooses between the two by itself.
  const hasIndex = ctx.engine === 'sqlite' && !restricted && resource.large;
  // The index already has the words of an unfinished import that changes rows.
  const isAhead = slicers.get(ctx.db)?.hidesChangesTo(table);
  return { lookUp: hasIndex && !isAhead ? matches(holdsInIndex) : scan, scan };
}
