import { readableFields, type Ability } from '@platform/domain/ability';
import type { Resource } from '@platform/domain/resource';
import type { Cells } from './RecordTable';

/** The fields whose values decide which actions a row offers. */
function stateFields({ editableWhile, actions = {}, grants }: Resource): string[] {
  const conditions = [
    editableWhile,
    ...Object.values(actions).map(({ when }) => when),
    ...grants.filter(({ can }) => can.some((verb) => verb !== 'read')).map(({ where }) => where),
  ];
  return conditions
    .flatMap((condition = {}) => Object.keys(condition))
    .map((path) => path.split('.')[0] ?? '');
}

/** What a table of these columns asks the API for. The order is fixed, so that moving a column asks nothing new. */
export function tableFields<R extends Resource>(
  ability: Ability,
  resource: R,
  columns: readonly string[],
  cells: Cells<R> = {},
): string[] {
  const needed = [
    ...columns,
    ...Object.values(cells).flatMap(({ needs }) => needs),
    ...stateFields(resource),
  ];
  const readable = Object.keys(readableFields(ability, resource));
  // A bulk action sends each row's version, and reports on it by its label.
  return ['version', 'label', 'labels', ...readable.filter((name) => needed.includes(name))];
}
