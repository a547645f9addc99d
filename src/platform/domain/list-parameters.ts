import { fieldNamed, hasColumn, type Fields } from './fields';
import type { Resource } from './resource';

const META_FIELDS = ['id', 'createdAt', 'updatedAt', 'label'];

/** `path` is a field's name, or that of a child row's field, such as `members.userId`. */
function isStored(fields: Fields, path: string): boolean {
  const [name = '', child] = path.split('.');
  const field = fieldNamed(fields, name);
  if (!field) return META_FIELDS.includes(path);
  return child ? field.kind === 'rows' && isStored(field.fields, child) : hasColumn(field);
}

/** Whether a parameter in the URL of a list page is meant for the list. Mailers and social networks add others. */
export function isListParameter({ fields, views = [] }: Resource, key: string, value: string): boolean {
  if (key === 'view') return views.includes(value);
  if (key === 'sort') return isStored(fields, value.replace(/^-/, ''));
  return ['q', 'page', 'size'].includes(key) || isStored(fields, key.replace(/_(ne|gte|lte|like|null)$/, ''));
}
