/** Gathers what a row says of each field, which may be spread over several columns. */
import type { Field, FieldKind, Fields } from '@platform/domain/fields';
import type { ImportColumn } from '@platform/domain/spreadsheets/import-report';
import { fold } from '@platform/domain/text';
import type { ReadCell, TableRow } from '../table';
import { isBlank, isFailedFormula } from './read-cells';

const DECIMALS_KEPT: Partial<Record<FieldKind, number>> = { integer: 0, money: 2, percent: 2, decimal: 4 };
const READ_BY_VALUE: FieldKind[] = ['date', 'time', 'boolean', 'choice'];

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
  // A gatherer may fill any field.
  const gathered = columns.some(({ part }) => part === 'gathered') ? Object.keys(fields) : [];
  return [...new Set([...columns.flatMap(({ field }) => field ?? []), ...gathered])].map((name) => {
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

/**
 * Text is read as the workbook shows it, so 7 may be `F2025-0007`. So is a number with more decimals than its field
 * keeps. Any other number stays exact, as a narrow format must not round away real cents.
 */
function cellAsShown({ kind }: Field, { cells, shown }: TableRow, index: number): ReadCell {
  const [cell, formatted] = [cells[index] ?? '', shown?.[index]];
  if (!formatted || READ_BY_VALUE.includes(kind)) return cell;
  const kept = DECIMALS_KEPT[kind];
  if (kept === undefined) return formatted.text;
  const number = Number(String(cell).replace('%', ''));
  return Number(number.toFixed(kept)) === number ? cell : (formatted.rounded ?? cell);
}

/** The field's cell, and apart from it the tax ID where the row gives both. */
export function cellsOf(mapped: MappedField, row: TableRow): { cell: ReadCell; taxId?: string } {
  const at = (index = -1): ReadCell => {
    const cell = cellAsShown(mapped.field, row, index);
    return isBlank(mapped.field, String(cell)) ? '' : cell;
  };
  const surnames = mapped.surnames.map((index) => String(at(index))).filter(Boolean);
  const cell = surnames.length > 0 ? fullName(String(at(mapped.main)), surnames) : at(mapped.main);
  const taxId = String(at(mapped.taxId));
  return cell !== '' && taxId ? { cell, taxId } : { cell: cell === '' ? taxId : cell };
}
