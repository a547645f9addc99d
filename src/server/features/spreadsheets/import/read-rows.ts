import { AppError, type ErrorParams, type FieldErrors } from '@domain/errors';
import { isNeeded, initialValues, type AnyValues } from '@domain/fields';
import { columnLetter, type ImportProblem } from '@domain/spreadsheets/import-report';
import { checkValues } from '@domain/validation/check-values';
import { parseChanges } from '@domain/validation/parse';
import type { Context } from '@server/context';
import { breather } from '@server/spreadsheets/breathe';
import { excerptOf, type TableRow } from '@server/spreadsheets/table';
import { cellsOf, mappedFields, type MappedField } from './field-cells';
import type { Importer } from './importer';
import type { Layout } from './layout';
import { readCell, referencesIn, Refusal, type Reading } from './read-cells';
import { readParty, turnsOf } from './read-party';
import { References } from './references';

export interface ReadRow {
  source: TableRow;
  /** The cells that are not empty, checked and normalised as the API would. */
  values: AnyValues;
  problems: ImportProblem[];
}

/** Turns the rows of one file into values. */
export class RowReader {
  private readonly mapped: MappedField[];
  private readonly references = new Map<string, References>();
  private readonly breathe = breather();

  constructor(
    private readonly ctx: Context,
    private readonly importer: Importer,
    private readonly layout: Layout,
    private readonly reading: Omit<Reading, 'idsOf'>,
  ) {
    this.mapped = mappedFields(importer.fields, layout.columns);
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
      const all = this.mapped.find(({ name }) => name === field)?.all ?? [];
      const filled = all.filter((index) => (row.cells[index] ?? '') !== '');
      const index = filled[0] ?? all[0];
      const value = excerptOf(filled.map((each) => row.cells[each]).join(' · '));
      const cell = index !== undefined && { column: columnLetter(index), value };
      return { row: row.number, field, ...cell, code, ...(params && { params }) };
    });
  }

  private async loadReferences(rows: TableRow[]): Promise<void> {
    const named = rows.flatMap((row) =>
      this.mapped.flatMap((mapped) => {
        const { cell, taxId } = cellsOf(mapped, row);
        const texts = taxId ? [taxId, ...turnsOf(String(cell))] : [cell];
        return texts.flatMap((text) => referencesIn(mapped.field, text));
      }),
    );
    for (const target of new Set(named.map(([resourceName]) => resourceName))) {
      if (!this.references.has(target)) this.references.set(target, new References(this.ctx, target));
      await this.references.get(target)?.load(named.flatMap(([to, text]) => (to === target ? text : [])));
      await this.breathe();
    }
  }

  private readCells(row: TableRow): { given: AnyValues; errors: FieldErrors } {
    const country = row.cells[this.mapped.find(({ name }) => name === 'country')?.main ?? -1];
    const reading: Reading = {
      ...this.reading,
      country: country?.toString(),
      idsOf: (target, text) => this.references.get(target)?.idsOf(text) ?? [],
    };
    const given: AnyValues = {};
    const errors: FieldErrors = {};
    for (const mapped of this.mapped) {
      const { name, field, main = -1 } = mapped;
      const { cell, taxId } = cellsOf(mapped, row);
      const references = field.kind === 'reference' && this.references.get(field.to);
      // A script that heads a column `grossCents` or `projectId` writes the API's own values in it.
      const isApiValue =
        this.layout.columns[main]?.header === name &&
        (field.kind === 'money' || (field.kind === 'reference' && /^\d+$/.test(String(cell))));
      const value =
        taxId && references && !isApiValue
          ? readParty(references, taxId, String(cell))
          : readCell(name, isApiValue ? { kind: 'integer' } : field, cell, reading);
      if (value instanceof Refusal) errors[name] = value.code;
      else if (value !== null) given[name] = value;
      else if (isNeeded(field)) errors[name] = 'required';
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
