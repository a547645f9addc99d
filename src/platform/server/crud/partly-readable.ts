/** Fields that an account reads on some rows and not on others, such as the fee of a booking that it only drives for. */
import { sql, type RawBuilder } from 'kysely';
import type { Ability } from '@platform/domain/ability';
import { initialValues, pickFields } from '@platform/domain/fields';
import type { Resource, Row } from '@platform/domain/resource';
import type { Context } from '../context';
import { tableOf, untyped } from '../db/tables';
import { memoise } from '../memoise';
import { isOneOf, readScope } from './scope';

export const partlyReadableFields = memoise((ability: Ability) =>
  memoise((resource: Resource): string[] => {
    const rules = ability.possibleRulesFor('read', resource.name);
    return Object.keys(resource.fields).filter((name) => {
      const granting = rules.filter((rule) => rule.matchesField(name));
      return (
        granting.length < rules.length && granting.length > 0 && granting.every((rule) => rule.conditions)
      );
    });
  }),
);

/** The field's value where the account may read it, and NULL elsewhere, so that no filter, order or sum reveals it. */
export function readableValue(
  ability: Ability,
  resource: Resource,
  name: string,
  value: RawBuilder<unknown>,
): RawBuilder<unknown> {
  if (!partlyReadableFields(ability)(resource).includes(name)) return value;
  return sql`(case when ${readScope(ability, resource, name)} then ${value} end)`;
}

export async function blankUnreadable(ctx: Context, resource: Resource, rows: Row[]): Promise<Row[]> {
  const { ability } = ctx.actor;
  const names = partlyReadableFields(ability)(resource);
  if (names.length === 0 || rows.length === 0) return rows;
  const flags = await untyped(ctx.db)
    .selectFrom(tableOf(resource))
    .select(['id', ...names.map((name) => readableValue(ability, resource, name, sql`1`).as(name))])
    .where(
      isOneOf(
        'id',
        rows.map(({ id }) => id),
      ),
    )
    .execute();
  const readable = new Map(flags.map((flag) => [flag.id, flag]));
  return rows.map((row) => {
    const hidden = names.filter((name) => !readable.get(row.id)?.[name]);
    return { ...row, ...initialValues(pickFields(resource.fields, hidden)) };
  });
}
