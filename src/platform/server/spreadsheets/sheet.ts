import type { Day } from '@platform/domain/dates';

/** What a cell of each type of column holds. `money` is integer cents; `percent` is 21 for 21%. */
interface CellValues {
  text: string;
  date: Day;
  money: number;
  percent: number;
  number: number;
}

export type ColumnType = keyof CellValues;
export type Cell = CellValues[ColumnType] | null | undefined;

export interface SheetColumn {
  header: string;
  /** A second row of headings, for a design that prescribes one. */
  subheader?: string;
  type: ColumnType;
  /** In characters. Without it, the type and the header decide. */
  width?: number;
}

/** A table to write. Its rows may be fetched as they are written, so that they need not all be in memory. */
export interface Sheet {
  name: string;
  columns: readonly SheetColumn[];
  rows: Iterable<readonly Cell[]> | AsyncIterable<readonly Cell[]>;
}
