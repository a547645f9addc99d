import { readableFields, type Ability } from './ability';
import { filterFields, isShown } from './fields';
import type { Resource } from './resource';

export const MAX_SAVED_VIEWS = 30;
export const MAX_VIEW_NAME = 60;

export interface SavedView {
  id: number;
  name: string;
  /** The list's address after the `?`: its search, filters, order and page size. */
  query: string;
  columns: string[];
}

/** How one account keeps one list. No columns means the declared ones. */
export interface ListPreferences {
  columns: string[];
  views: SavedView[];
}

/** The fields that this account can show as columns, the declared columns first. */
export function columnChoices(ability: Ability, resource: Resource): string[] {
  const shown = filterFields(
    readableFields(ability, resource),
    (field) => isShown(field) && field.kind !== 'markdown',
  );
  return [...new Set([...resource.columns, ...Object.keys(shown)])].filter((name) => name in shown);
}
