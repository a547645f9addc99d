import { fieldNamed, hasColumn, type Fields } from './fields';
import { MAX_ID } from './limits';
import type { Resource } from './resource';

/** What every list can be filtered and sorted by, besides its declared fields. */
export const META_FIELDS: Fields = {
  id: { kind: 'integer', required: true, max: MAX_ID },
  createdAt: { kind: 'timestamp', required: true },
  updatedAt: { kind: 'timestamp', required: true },
  label: { kind: 'text', required: true },
};

export function splitFilterKey(key: string): { path: string; operator?: string } {
  const [, path = '', operator] = /^(.*?)(?:_(ne|gte|lte|like|null))?$/s.exec(key) ?? [];
  return { path, operator };
}

/** `path` is a field's name, or that of a child row's field, such as `members.userId`. */
function isStored(fields: Fields, path: string): boolean {
  const [name = '', child] = path.split('.');
  const field = fieldNamed(fields, name);
  if (!field) return Object.hasOwn(META_FIELDS, path);
  return child ? field.kind === 'rows' && isStored(field.fields, child) : hasColumn(field);
}

/** Whether a parameter in the URL of a list page is meant for the list. Mailers and social networks add others. */
export function isListParameter({ fields, views = [] }: Resource, key: string, value: string): boolean {
  if (key === 'view') return views.includes(value);
  if (key === 'sort') return isStored(fields, value.replace(/^-/, ''));
  return ['q', 'page', 'size'].includes(key) || isStored(fields, splitFilterKey(key).path);
}
