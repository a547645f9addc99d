import type { ErrorBody, ErrorParams } from '../errors';

export const MAX_IMPORT_ROWS = 50_000;
export const MAX_EXPORT_ROWS = 250_000;
/** An import stops looking once it has found this many. */
export const MAX_PROBLEMS = 200;
export const MAX_CHANGES_LISTED = 2_000;
export const PROGRESS_MEDIA_TYPE = 'application/x-ndjson';

export const EXPORT_FORMATS = ['xlsx', 'csv'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export const DATE_ORDERS = ['dayFirst', 'monthFirst'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export const DECIMAL_MARKS = ['comma', 'point'] as const;
export type DecimalMark = (typeof DECIMAL_MARKS)[number];

export const ENCODINGS = ['utf-8', 'utf-16', 'windows-1252', 'cp850', 'macintosh'] as const;
export type Encoding = (typeof ENCODINGS)[number];

export const EXISTING_CHOICES = ['skip', 'update'] as const;
export type ExistingChoice = (typeof EXISTING_CHOICES)[number];

/** What the person settles where the file does not. */
export interface ImportChoices {
  sheet?: string;
  /** Zero where the file has no header. */
  headerRow?: number;
  /** The field of each column, by its position from zero; null leaves the column out. */
  mapping?: Record<string, string | null>;
  /** The same by header, so that it holds when a mended file has its columns elsewhere. */
  mappingByHeader?: Record<string, string | null>;
  dateOrder?: DateOrder;
  decimalMark?: DecimalMark;
  encoding?: Encoding;
  /** What becomes of a row whose record exists. */
  existing?: ExistingChoice;
  /** Values for the report's `options`. */
  options?: Record<string, string>;
}

/** For a page that imports with one end in mind. */
export interface ImportPreset {
  title: string;
  /** Takes the place of what the resource says of any import. */
  notice: string;
  options?: Record<string, string>;
  /** The fields of its template. */
  columns: readonly string[];
}

export interface ImportColumn {
  header: string;
  field: string | null;
  /** Set where the column helps another of the same field: it ends a name, tells who is meant, or is one of many. */
  part?: 'surname' | 'taxId' | 'gathered';
  /** It is left out because the others say all that is needed. */
  isSpare?: boolean;
  /** Its first value. */
  sample: string;
}

/** Rows count from one, as a spreadsheet shows them. A problem of the whole file has none. */
export interface ImportProblem {
  row?: number;
  /** The letter of the column. */
  column?: string;
  field?: string;
  value?: string;
  /** Translated under `errors.`. */
  code: string;
  params?: ErrorParams;
}

/** A row that is left out: it repeats a record or an earlier row, only adds up the others, holds nothing, or goes on from the last. */
export interface SkippedRow {
  row: number;
  reason: 'exists' | 'unchanged' | 'repeated' | 'footer' | 'empty' | 'joined';
  label: string;
  recordId?: number;
  sameAsRow?: number;
}

/** One value of an existing record that a row replaces, as text in the reader's language. */
export interface ImportChange {
  row: number;
  recordId: number;
  label: string;
  field: string;
  from: string;
  to: string;
}

export interface ImportReport {
  committed: boolean;
  sheets: string[];
  sheet: string;
  headerRow: number;
  columns: ImportColumn[];
  /** The fields that a column can be given to. */
  fields: string[];
  canUpdate: boolean;
  /** The resource's own choices, each with its values. The first is the default. */
  options: Record<string, string[]>;
  total: number;
  /** The rows that were created or, where nothing was committed, that would be. */
  created: number;
  updated: number;
  /** The first `MAX_CHANGES_LISTED` of them. */
  changes: ImportChange[];
  duplicates: number;
  /** The first `MAX_PROBLEMS` of them. */
  skipped: SkippedRow[];
  problems: ImportProblem[];
  /** What to look at before confirming. They stop nothing, and are translated under `warnings.`. */
  warnings: ImportProblem[];
}

export interface ImportProgress {
  done: number;
  total: number;
}

/** One line of the answer to a request that accepts `PROGRESS_MEDIA_TYPE`. The last is a report or an error. */
export type ImportEvent = { progress: ImportProgress } | { report: ImportReport } | { error: ErrorBody };

/** A, B … Z, AA. */
export const columnLetter = (index: number): string =>
  (index >= 26 ? columnLetter(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
