import { rulesToCondition } from '@casl/ability/extra';
import { sql } from 'kysely';
import type { Ability, RuleConditions } from '@platform/domain/ability';
import { fieldsOfKind } from '@platform/domain/fields';
import { resourceNamed } from '@platform/domain/registry';
import type { Resource } from '@platform/domain/resource';
import { childTableOf, tableOf, type Predicate } from '../db/tables';

export const ALWAYS: Predicate = sql`1 = 1`;
const NEVER: Predicate = sql`1 = 0`;

export function allOf(parts: Predicate[]): Predicate {
  if (parts.includes(NEVER)) return NEVER;
  const real = parts.filter((part) => part !== ALWAYS);
  return real.length > 0 ? sql`(${sql.join(real, sql` and `)})` : ALWAYS;
}

export function anyOf(parts: Predicate[]): Predicate {
  if (parts.includes(ALWAYS)) return ALWAYS;
  // One alternative that has no index, even an impossible one, makes SQLite read the whole table.
  const real = parts.filter((part) => part !== NEVER);
  return real.length > 0 ? sql`(${sql.join(real, sql` or `)})` : NEVER;
}

/** `column` is `table.column` or a bare name. An empty list matches nothing; null matches NULL. */
export function isOneOf(column: string, values: readonly unknown[]): Predicate {
  const present = values
    .filter((value) => value !== null)
    .map((value) => (typeof value === 'boolean' ? Number(value) : value));
  return anyOf([
    ...(present.length > 0 ? [sql<boolean>`${sql.ref(column)} in (${sql.join(present)})`] : []),
    ...(values.includes(null) ? [sql<boolean>`${sql.ref(column)} is null`] : []),
  ]);
}

/** Applies `test` to the column at the end of a dotted path through child rows and references. */
export function alongPath(resource: Resource, path: string, test: (column: string) => Predicate): Predicate {
  const table = tableOf(resource);
  const [name = '', ...rest] = path.split('.');
  const field = resource.fields[name];
  if (rest.length === 0) return test(`${table}.${name}`);
  if (field?.kind === 'rows') {
    const child = childTableOf(resource, name);
    return sql`${sql.ref(`${table}.id`)} in (select "parentId" from ${sql.table(child)} where ${test(`${child}.${rest.join('.')}`)})`;
  }
  if (!field) return fromReferrers(resource, resourceNamed(name), rest.join('.'), test);
  if (field.kind !== 'reference') throw new Error(`${resource.name} has no path ${path}`);
  const target = resourceNamed(field.to);
  const inner = alongPath(target, rest.join('.'), test);
  return sql`${sql.ref(`${table}.${name}`)} in (select id from ${sql.table(tableOf(target))} where ${inner})`;
}

function fromReferrers(
  resource: Resource,
  referrer: Resource,
  path: string,
  test: (column: string) => Predicate,
): Predicate {
  const [key = ''] =
    fieldsOfKind(referrer.fields, 'reference').find(([, { to }]) => to === resource.name) ?? [];
  return sql`${sql.ref(`${tableOf(resource)}.id`)} in (
    select ${sql.ref(key)} from ${sql.table(tableOf(referrer))} where ${alongPath(referrer, path, test)})`;
}

/** The rows that an ability may read, or whose `field` it may, as SQL made from the rules that the browser checks. */
export function readScope(ability: Ability, resource: Resource, field?: string): Predicate {
  const toSql = (conditions: RuleConditions): Predicate =>
    allOf(
      Object.entries(conditions).map(([path, { $in }]) =>
        alongPath(resource, path, (column) => isOneOf(column, $in)),
      ),
    );
  const scope = rulesToCondition<Ability, Predicate, Predicate>(
    ability.rulesFor('read', resource.name, field),
    (rule) => toSql(rule.conditions as RuleConditions),
    { and: allOf, or: anyOf, empty: () => ALWAYS },
  );
  return scope ?? NEVER;
}
