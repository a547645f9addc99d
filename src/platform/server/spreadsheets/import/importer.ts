import type { FieldErrors } from '@platform/domain/errors';
import type { AnyValues, Fields } from '@platform/domain/fields';
import type { Resource, Row } from '@platform/domain/resource';
import type { ImportColumn } from '@platform/domain/spreadsheets/import-report';
import type { Context } from '../../context';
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

/** How the rows of a file become records of one resource. */
export interface Importer {
  resource: Resource;
  /** What a column can hold. */
  fields: Fields;
  /** Fields of which any one is enough to recognise a record that exists. */
  identity: string[];
  /** Tells apart records that rightly share an identifier. */
  branchOf?: (values: AnyValues) => string;
  /** The sets of fields that tell which record a row updates, the surest first. With none, no row does. */
  updateKeys: string[][];
  /** Choices of this resource alone, each with its values. The first is the default. */
  options?: Record<string, string[]>;
  /** Decides the columns whose meaning depends on the other headers. */
  claimColumns?: (headers: string[], match: MatchHeader) => (ColumnClaim | undefined)[];
  /** Reads the columns that were claimed as `gathered`. */
  gatherer?: (columns: ImportColumn[]) => (row: TableRow) => Gathered;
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
