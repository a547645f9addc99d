/** Child rows share one cell: `Uxía Núñez | 2; Brais Outeiro | 1`. A backslash escapes the separators. */
import { filterFields, isShown, isWritable, type Field, type RowsField } from '../fields';

const escaped = (value: string): string => value.replace(/[\\|;]/g, '\\$&').replace(/\r?\n/g, '\\n');

export const joinChildCells = (rows: readonly (readonly string[])[]): string =>
  rows
    .map((values) =>
      values
        .slice(0, Math.max(1, values.findLastIndex(Boolean) + 1))
        .map(escaped)
        .join(' | '),
    )
    .join('; ');

/** A line break separates rows too, as people type lists that way. */
export function splitChildCells(text: string): string[][] {
  const rows: string[][] = [];
  let values: string[] = [];
  let value = '';
  for (const [token] of `${text}\n`.matchAll(/\\.|[|;\n]|[^\\|;\n]+|\\/g)) {
    if (!['|', ';', '\n'].includes(token)) {
      value += token === '\\n' ? '\n' : token.replace(/^\\(?=.)/, '');
      continue;
    }
    values.push(value.trim());
    value = '';
    if (token === '|') continue;
    if (values.some(Boolean)) rows.push(values);
    values = [];
  }
  return rows;
}

/** Whether a file can give the field its value. */
export const isImportable = (field: Field): boolean =>
  isWritable(field) && field.kind !== 'file' && field.kind !== 'timestamp';

/** The order of a child row's values. What an import ignores comes last, so that people can leave it out. */
export const childFieldsInOrder = ({ fields }: RowsField): [string, Field][] => [
  ...Object.entries(filterFields(fields, isImportable)),
  ...Object.entries(filterFields(fields, (field) => !isImportable(field) && isShown(field))),
];
