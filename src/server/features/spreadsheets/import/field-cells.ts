/** Gathers what a row says of each field, which may be spread over several columns. */
import type { Field, Fields } from '@domain/fields';
import type { ImportColumn } from '@domain/spreadsheets/import-report';
import { fold } from '@domain/text';
import type { ReadCell, TableRow } from '@server/spreadsheets/table';
import { isBlank, isFailedFormula } from './read-cells';

export interface MappedField {
  name: string;
  field: Field;
  /** Positions of columns: all of the field's, and then by what they hold. */
  all: number[];
  main?: number;
  taxId?: number;
  surnames: number[];
}

export function mappedFields(fields: Fields, columns: ImportColumn[]): MappedField[] {
  return [...new Set(columns.flatMap(({ field }) => field ?? []))].map((name) => {
    const all = columns.flatMap(({ field }, index) => (field === name ? index : []));
    const holding = (part?: ImportColumn['part']): number[] =>
      all.filter((index) => columns[index]?.part === part);
    const [[main], [taxId]] = [holding(), holding('taxId')];
    return { name, field: fields[name] as Field, all, main, taxId, surnames: holding('surname') };
  });
}

function fullName(name: string, surnames: string[]): string {
  const surname = surnames.join(' ');
  // The first column may hold the whole name already, or an e-mail address.
  const isWhole = name.includes('@') || fold(name).endsWith(` ${fold(surname)}`);
  return [name, ...surnames].find(isFailedFormula) ?? (isWhole ? name : `${name} ${surname}`.trim());
}

/** The field's cell, and apart from it the tax ID where the row gives both. */
export function cellsOf(mapped: MappedField, { cells }: TableRow): { cell: ReadCell; taxId?: string } {
  const at = (index = -1): ReadCell => {
    const cell = cells[index] ?? '';
    return isBlank(mapped.field, String(cell)) ? '' : cell;
  };
  const surnames = mapped.surnames.map((index) => String(at(index))).filter(Boolean);
  const cell = surnames.length > 0 ? fullName(String(at(mapped.main)), surnames) : at(mapped.main);
  const taxId = String(at(mapped.taxId));
  return cell !== '' && taxId ? { cell, taxId } : { cell: cell === '' ? taxId : cell };
}
