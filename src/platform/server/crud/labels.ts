import { filterFields, linksIn, type AnyValues, type Fields, type Link } from '@platform/domain/fields';
import { resourceNamed } from '@platform/domain/registry';
import type { Labelled } from '@platform/domain/resource';
import type { BaseContext } from '../context';
import { preparedByIds } from '../db/prepared';
import { tableOf, untyped } from '../db/tables';
import { boundedMemo, memoise } from '../memoise';

type Target = Pick<Link, 'field' | 'id'>;

const tableBehind = memoise((field: Link['field']) =>
  field.kind === 'file' ? 'files' : tableOf(resourceNamed(field.to)),
);

type LabelQuery = ReturnType<typeof preparedByIds<AnyValues>>;

const queries = boundedMemo<LabelQuery>(Infinity);

const labelsIn = (table: string): LabelQuery =>
  queries(table, () =>
    preparedByIds(({ db }, isAmongIds) =>
      untyped(db)
        .selectFrom(table)
        .select(['id', table === 'files' ? 'name as label' : 'label'])
        .where(isAmongIds('id')),
    ),
  );

/** Looks up the names behind these links, with one query for each table. */
export async function lookUpLabels(
  ctx: BaseContext,
  links: Target[],
): Promise<(link: Target) => string | undefined> {
  const tables = new Map<string, Map<unknown, string | undefined>>();
  for (const link of links) {
    const table = tableBehind(link.field);
    tables.set(table, (tables.get(table) ?? new Map<unknown, undefined>()).set(link.id, undefined));
  }
  for (const [table, labels] of tables) {
    for (const { id, label } of await labelsIn(table)(ctx, [...labels.keys()])) labels.set(id, String(label));
  }
  return ({ field, id }) => tables.get(tableBehind(field))?.get(id);
}

/** The fields that can hold a link. Most cannot, and a page has many rows to go through. */
export const linkingFields: (fields: Fields) => Fields = memoise((fields: Fields) =>
  filterFields(fields, (field) =>
    field.kind === 'rows'
      ? Object.keys(linkingFields(field.fields)).length > 0
      : field.kind === 'reference' || field.kind === 'file',
  ),
);

/** Adds `labels` in place. Whoever may read a row may read the names on it, so this checks no access. */
export async function attachLabels(ctx: BaseContext, fields: Fields, records: AnyValues[]): Promise<void> {
  const links = records.flatMap((record) => linksIn(linkingFields(fields), record));
  const labelOf = await lookUpLabels(ctx, links);
  for (const record of records) record.labels = {};
  for (const link of links) ((link.holder as Labelled).labels ??= {})[link.name] = labelOf(link) ?? '';
}
