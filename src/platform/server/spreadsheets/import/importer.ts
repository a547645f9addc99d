import type { FieldErrors } from '@platform/domain/errors';
import type { AnyValues, Fields } from '@platform/domain/fields';
import type { Resource, Row } from '@platform/domain/resource';
import type { ImportColumn } from '@platform/domain/spreadsheets/import-report';
import type { Context } from '../../context';
import type { Predicate } from '../../db/tables';
import type { ReadCell, TableRow } from '../table';

/** A header that names a field. A lower rank is a surer match; a null field is known, but never imported. */
export interface HeaderMatch {
  field: string | null;
  rank: number;
}

export type MatchHeader = (header: ReadCell) => HeaderMatch | undefined;
export type ColumnClaim = Pick<ImportColumn, 'field' | 'part'>;
export type ImportOptions = Record<string, string>;

export interface Gathered {
  /** By field. */
  cells: Record<string, string>;
  /** Lines for the record's notes. */
  notes: string[];
}

/** By field, what a record says and what a row says. */
export type Pairs = Record<string, [from: unknown, to: unknown]>;

/** For records that a corrected row changes in another way than a form would. Such a row is whole. */
export interface Corrections<Target extends Row = Row> {
  compare(ctx: Context, record: Target, values: AnyValues): Promise<Pairs>;
  /** `changed` names the pairs that differ. */
  apply(ctx: Context, record: Target, values: AnyValues, changed: string[]): Promise<unknown>;
  /** Where these rows are the whole of something: each record that they no longer have, with the row that says so. */
  dropped?(ctx: Context, rows: AnyValues[]): Promise<[Target, AnyValues][]>;
}

/** How the rows of a file become records of one resource. */
export interface Importer {
  resource: Resource;
  /** What a column can hold. */
  fields: Fields;
  /** Fields of which any one is enough to recognise a record that exists. */
  identity: string[];
  /** The records that a row may repeat or update, where that is not all of them. */
  among?: Predicate;
  /** Tells apart records that rightly share an identifier. */
  branchOf?: (values: AnyValues) => string;
  /** The sets of fields that tell which record a row updates, the surest first. With none, no row does. */
  updateKeys: string[][];
  corrections?: Corrections;
  /** What is different for a file with these fields. */
  forColumns?: (fields: (string | null)[]) => Partial<Importer>;
  /** Choices of this resource alone, each with its values. The first is the default. */
  options?: Record<string, string[]>;
  /** Decides the columns whose meaning depends on the other headers. */
  claimColumns?: (headers: string[], match: MatchHeader, rows: TableRow[]) => (ColumnClaim | undefined)[];
  /** Reads the columns that were claimed as `gathered`. */
  gatherer?: (columns: ImportColumn[]) => (row: TableRow) => Gathered;
  /** The rows that only add up others, where they may stand anywhere in the file. */
  subtotalsIn?: (rows: TableRow[], columns: ImportColumn[]) => TableRow[];
  /** Turns what a row says into the record's own values. */
  convert?: (values: AnyValues) => AnyValues;
  /** Where a record may take several rows: the values of both, if the next row goes on from this one. */
  join?: (values: AnyValues, next: AnyValues) => AnyValues | undefined;
  /** Such a row makes no record, as a balance of zero does not. */
  isEmpty?: (values: AnyValues) => boolean;
  /** The field that holds or names a person, and so takes a column of surnames too. */
  nameField?: string;
  /** What to say of a status column, where the rows do not arrive in the default status. */
  statusWarning?: string;
  /** Throws if the row says something other than the record that it seems to repeat. */
  checkRepeat?: (ctx: Context, values: AnyValues, recordId: number) => Promise<void>;
  /** Throws if a new row must not be created, and returns by field what deserves a second look. */
  checkNew?: (ctx: Context, values: AnyValues) => Promise<FieldErrors>;
  create: (ctx: Context, values: AnyValues) => Promise<Row>;
}

export const requiring = (fields: Fields, names: readonly string[]): Fields =>
  Object.fromEntries(
    Object.entries(fields).map(([name, field]) => [
      name,
      names.includes(name) ? { ...field, required: true } : field,
    ]),
  );
