import { countryName } from '@platform/domain/countries';
import { formatDay } from '@platform/domain/dates';
import {
  fieldsOfKind,
  filterFields,
  hasColumn,
  isCountry,
  linksIn,
  type AnyValues,
} from '@platform/domain/fields';
import { DEFAULT_LOCALE, LOCALES } from '@platform/domain/locales';
import { allResources } from '@platform/domain/registry';
import type { Resource, Row } from '@platform/domain/resource';
import { fold, sortKey } from '@platform/domain/text';
import type { BaseContext } from '../context';
import { tableOf, untyped } from '../db/tables';
import { memoise } from '../memoise';
import { getRowsUnchecked } from './get-rows';
import { linkingFields, lookUpLabels } from './labels';
import { inBatches, STORAGE } from './storage';

const SEARCHED_LENGTH = 1_000;

type Derived = AnyValues & { label: string };

function labelOf(resource: Resource, texts: Map<string, string>): string {
  const isText = (name: string): boolean => resource.fields[name]?.kind === 'text';
  // "Uxía Núñez" reads as one name; anything else is a list of parts.
  const separator =
    resource.title.every(isText) && resource.fields[resource.title[0] ?? '']?.required ? ' ' : ' · ';
  return resource.title.flatMap((name) => texts.get(name) ?? []).join(separator);
}

const ownFields = memoise((resource: Resource) =>
  filterFields(resource.fields, (field) => hasColumn(field) && field.kind !== 'file'),
);

export const derivedColumnNames = (resource: Resource): string[] => [
  ...fieldsOfKind(ownFields(resource), 'text').map(([name]) => `${name}Key`),
  'label',
  'labelKey',
  'searchText',
];

/** The columns that only serve naming, searching and sorting. They are worked out here so that both engines agree. */
export async function derivedColumns(
  ctx: BaseContext,
  resource: Resource,
  rows: AnyValues[],
): Promise<Derived[]> {
  const own = ownFields(resource);
  const nameOf = await lookUpLabels(
    ctx,
    rows.flatMap((row) => linksIn(linkingFields(own), row)),
  );
  return rows.map((row) => {
    const texts = new Map<string, string>();
    const searched: string[] = [];
    const sortKeys: AnyValues = {};
    for (const [name, field] of Object.entries(own)) {
      const value = row[name];
      if (field.kind === 'text') sortKeys[`${name}Key`] = typeof value === 'string' ? sortKey(value) : null;
      if (typeof value !== 'string' && typeof value !== 'number') continue;
      const text = field.kind === 'reference' ? (nameOf({ field, id: Number(value) }) ?? '') : String(value);
      texts.set(name, field.kind === 'date' ? formatDay(text) : text);
      if (isCountry(field)) {
        sortKeys[`${name}Key`] = sortKey(countryName(text, DEFAULT_LOCALE));
        searched.push(...LOCALES.map((locale) => countryName(text, locale)));
      }
      if (field.kind === 'reference' || STORAGE[field.kind].searched)
        searched.push([...text].slice(0, SEARCHED_LENGTH).join(''));
    }
    const label = labelOf(resource, texts);
    const words = new Set(fold([label, ...searched].join(' ')).split(/\s+/));
    return Object.assign(sortKeys, { label, labelKey: sortKey(label), searchText: [...words].join(' ') });
  });
}

/** A record's name is part of the label and search text of the rows that point at it. */
export async function refreshDependants(ctx: BaseContext, renamed: Resource, id: number): Promise<void> {
  for (const resource of allResources()) {
    for (const [name, field] of fieldsOfKind(resource.fields, 'reference')) {
      if (field.to !== renamed.name || field.computed) continue;
      const pointing = await untyped(ctx.db)
        .selectFrom(tableOf(resource))
        .select('id')
        .where(name, '=', id)
        .execute();
      // A few at a time: a producer may have tens of thousands of invoices.
      for (const ids of inBatches(
        pointing.map((row) => row.id),
        200,
      ))
        await refreshRows(ctx, resource, await getRowsUnchecked(ctx, resource, { id: ids }));
    }
  }
}

async function refreshRows(ctx: BaseContext, resource: Resource, rows: Row[]): Promise<void> {
  const derived = await derivedColumns(ctx, resource, rows);
  for (const [index, row] of rows.entries()) {
    const { label, labelKey, searchText } = derived[index] as Derived;
    await untyped(ctx.db)
      .updateTable(tableOf(resource))
      .set({ label, labelKey, searchText })
      .where('id', '=', row.id)
      .execute();
    if (label !== row.label) await refreshDependants(ctx, resource, row.id);
  }
}
