import { AppError, type ErrorParams, type FieldErrors } from '@domain/errors';
import { initialValues, type AnyValues, type Field } from '@domain/fields';
import { columnLetter, type ImportProblem } from '@domain/spreadsheets/import-report';
import { checkValues } from '@domain/validation/check-values';
import { parseChanges } from '@domain/validation/parse';
import type { Context } from '@server/context';
import { breather } from '@server/spreadsheets/breathe';
import type { TableRow } from '@server/spreadsheets/table';
import type { Importer } from './importers';
import { excerptOf, type Layout } from './layout';
import { readCell, referencesIn, Refusal, type Reading } from './read-cells';
import { References } from './references';

export interface ReadRow {
  source: TableRow;
  /** The cells that are not empty, checked and normalised as the API would. */
  values: AnyValues;
  problems: ImportProblem[];
}

/** Turns the rows of one file into values. */
export class RowReader {
  private readonly mapped: { index: number; name: string; field: Field }[];
  private readonly references = new Map<string, References>();
  private readonly breathe = breather();

  constructor(
    private readonly ctx: Context,
    private readonly importer: Importer,
    private readonly layout: Layout,
    private readonly reading: Omit<Reading, 'idsOf'>,
  ) {
    this.mapped = layout.columns.flatMap(({ field: name }, index) =>
      name ? { index, name, field: importer.fields[name] as Field } : [],
    );
  }

  async read(rows: TableRow[]): Promise<ReadRow[]> {
    await this.loadReferences(rows);
    const read: ReadRow[] = [];
    for (const row of rows) {
      read.push(this.readRow(row));
      await this.breathe();
    }
    return read;
  }

  /** Places each field's error in its cell. One inside child rows belongs to the cell that holds them. */
  problemsOf(row: TableRow, errors: FieldErrors, params?: ErrorParams): ImportProblem[] {
    return Object.entries(errors).map(([path, code]) => {
      const [field = path] = path.split('.');
      const index = this.mapped.find(({ name }) => name === field)?.index;
      const cell = index !== undefined && { column: columnLetter(index), value: excerptOf(row.cells[index]) };
      return { row: row.number, field, ...cell, code, ...(params && { params }) };
    });
  }

  private async loadReferences(rows: TableRow[]): Promise<void> {
    const named = rows.flatMap(({ cells }) =>
      this.mapped.flatMap(({ index, field }) => referencesIn(field, cells[index] ?? '')),
    );
    for (const target of new Set(named.map(([resourceName]) => resourceName))) {
      if (!this.references.has(target)) this.references.set(target, new References(this.ctx, target));
      await this.references.get(target)?.load(named.flatMap(([to, text]) => (to === target ? text : [])));
      await this.breathe();
    }
  }

  private readCells({ cells }: TableRow): { given: AnyValues; errors: FieldErrors } {
    const country = cells[this.mapped.find(({ name }) => name === 'country')?.index ?? -1];
    const reading: Reading = {
      ...this.reading,
      country: country?.toString(),
      idsOf: (target, text) => this.references.get(target)?.idsOf(text) ?? [],
    };
    const given: AnyValues = {};
    const errors: FieldErrors = {};
    for (const { index, name, field } of this.mapped) {
      const cell = cells[index] ?? '';
      // A script that heads a column `grossCents` or `projectId` writes the API's own values in it.
      const isApiValue =
        this.layout.columns[index]?.header === name &&
        (field.kind === 'money' || (field.kind === 'reference' && /^\d+$/.test(String(cell))));
      const value = readCell(name, isApiValue ? { kind: 'integer' } : field, cell, reading);
      if (value instanceof Refusal) errors[name] = value.code;
      else if (value !== null) given[name] = value;
    }
    return { given, errors };
  }

  private readRow(source: TableRow): ReadRow {
    const { fields } = this.importer;
    const { columns, table } = this.layout;
    // In a CSV file, a separator outside quotes has shifted every cell after it.
    if (table.separator && source.cells.length > columns.length)
      return { source, values: {}, problems: [{ row: source.number, code: 'import_too_many_cells' }] };

    const { given, errors } = this.readCells(source);
    try {
      const values = parseChanges(fields, given);
      if (Object.keys(errors).length === 0) return { source, values, problems: [] };
    } catch (error) {
      if (!(error instanceof AppError)) throw error;
      Object.assign(errors, error.details.errors);
    }
    // The row is not written, so the checks of the whole record run here: one pass shows all that is wrong.
    const failed = new Set(Object.keys(errors).map((path) => path.split('.')[0]));
    const values = parseChanges(
      fields,
      Object.fromEntries(Object.entries(given).filter(([name]) => !failed.has(name))),
    );
    const others = Object.entries(checkValues(fields, { ...initialValues(fields), ...values })).filter(
      ([name]) => !failed.has(name),
    );
    return {
      source,
      values,
      problems: this.problemsOf(source, { ...errors, ...Object.fromEntries(others) }),
    };
  }
}
