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
import type { Resource } from '@platform/domain/resource';
import { fold, sortKey } from '@platform/domain/text';
import type { BaseContext } from '../context';
import { memoise } from '../memoise';
import { linkingFields, lookUpLabels } from './labels';
import { STORAGE } from './storage';

const SEARCHED_LENGTH = 1_000;

export type Derived = AnyValues & { label: string };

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

const sourcesOf = memoise((resource: Resource) =>
  filterFields(
    ownFields(resource),
    ({ kind }, name) =>
      kind === 'reference' || Boolean(STORAGE[kind].searched) || resource.title.includes(name),
  ),
);

/** Those that these changes can alter. Most actions change only a status or an amount, and so none. */
export async function changedDerivedColumns(
  ctx: BaseContext,
  resource: Resource,
  row: AnyValues,
  changes: AnyValues,
): Promise<Partial<Derived>> {
  if (!Object.keys(changes).some((name) => name in sourcesOf(resource))) return {};
  const [derived] = await derivedColumns(ctx, resource, [{ ...row, ...changes }]);
  const { label, labelKey, searchText, ...sortKeys } = derived as Derived;
  const changedKeys = Object.entries(sortKeys).filter(([key]) => key.replace(/Key$/, '') in changes);
  return { label, labelKey, searchText, ...Object.fromEntries(changedKeys) };
}
