import { AppError, type ErrorParams, type FieldErrors } from '@platform/domain/errors';
import { fieldsOfKind, initialValues, isNeeded, type AnyValues } from '@platform/domain/fields';
import { columnLetter, type ImportProblem } from '@platform/domain/spreadsheets/import-report';
import { fieldLabel, optionLabel } from '@platform/domain/texts';
import { checkValues } from '@platform/domain/validation/check-values';
import { parseChanges } from '@platform/domain/validation/parse';
import type { Context } from '../../context';
import { translator } from '../../texts';
import { excerptOf, type ReadCell, type TableRow } from '../table';
import { eventLoopYielder } from '../../yield-to-event-loop';
import { cellsOf, mappedFields, type MappedField } from './field-cells';
import type { Gathered, Importer } from './importer';
import type { Layout } from './layout';
import { readCell, referencesIn, Refusal, type Reading } from './read-cells';
import { readParty, turnsOf } from './read-party';
import { References } from './references';
import { splitValues } from './several-values';

export interface ReadRow {
  source: TableRow;
  /** The cells that are not empty, checked and normalised as the API would. */
  values: AnyValues;
  /** Lines for the record's notes: what the row says beyond one value for each field. */
  notes: string[];
  problems: ImportProblem[];
  warnings: ImportProblem[];
}

interface ReadCells {
  given: AnyValues;
  errors: FieldErrors;
  notes: string[];
  doubts: FieldErrors;
}

/** Adds the lines that the notes do not have yet. */
export function withNotes(notes: unknown, lines: string[]): string {
  const text = typeof notes === 'string' ? notes : '';
  return [text, ...lines.filter((line) => !text.includes(line))].filter(Boolean).join('\n');
}

/** Turns the rows of one file into values. */
export class RowReader {
  private readonly mapped: MappedField[];
  private readonly references = new Map<string, References>();
  private readonly yieldToEventLoop = eventLoopYielder();
  private readonly gather?: (row: TableRow) => Gathered;

  constructor(
    private readonly ctx: Context,
    private readonly importer: Importer,
    private readonly layout: Layout,
    private readonly reading: Omit<Reading, 'idsOf'>,
  ) {
    this.mapped = mappedFields(importer.fields, layout.columns);
    if (layout.columns.some(({ part }) => part === 'gathered'))
      this.gather = importer.gatherer?.(layout.columns);
  }

  async read(rows: TableRow[]): Promise<ReadRow[]> {
    await this.loadReferences(rows);
    const read: ReadRow[] = [];
    for (const row of rows) {
      read.push(this.readRow(row));
      await this.yieldToEventLoop();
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
      const value = excerptOf(filled.map((each) => row.shown?.[each]?.text ?? row.cells[each]).join(' · '));
      const cell = index !== undefined && { column: columnLetter(index), value };
      const details = code === 'import_unknown_option' ? { options: this.optionsOf(field) } : params;
      return { row: row.number, field, ...cell, code, ...(details && { params: details }) };
    });
  }

  private optionsOf(name: string): string {
    const { fields, resource } = this.importer;
    const [t, field] = [translator(this.ctx.locale), fields[name]];
    return fieldsOfKind(field?.kind === 'rows' ? field.fields : { ...(field && { [name]: field }) }, 'choice')
      .flatMap(([each, { options }]) => options.map((option) => optionLabel(t, resource.name, each, option)))
      .join(', ');
  }

  /** Returns the field's first value. The others go to the notes or, where the record has none, are warned about. */
  private firstValue({ name, field }: MappedField, cells: ReadCell[], read: ReadCells): ReadCell {
    const [first = '', ...others] = cells
      .filter((cell) => cell !== '')
      .flatMap((cell): ReadCell[] => (typeof cell === 'string' ? splitValues(field, cell) : [cell]));
    if (others.length === 0) return first;
    const { fields, resource } = this.importer;
    const label = fieldLabel(translator(this.ctx.locale), resource.name, name);
    if (fields.notes) read.notes.push(`${label}: ${others.join(', ')}`);
    else read.doubts[name] = 'import_first_value_only';
    return first;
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
      await this.yieldToEventLoop();
    }
  }

  private readCells(row: TableRow): ReadCells {
    const gathered = this.gather?.(row);
    const country =
      row.cells[this.mapped.find(({ name }) => name === 'country')?.main ?? -1] ?? gathered?.cells.country;
    const reading: Reading = {
      ...this.reading,
      country: country?.toString(),
      idsOf: (target, text) => this.references.get(target)?.idsOf(text) ?? [],
    };
    const read: ReadCells = { given: {}, errors: {}, notes: gathered?.notes ?? [], doubts: {} };
    const { given, errors } = read;
    for (const mapped of this.mapped) {
      const { name, field, main = -1 } = mapped;
      const { cell: own, taxId } = cellsOf(mapped, row);
      const cell = this.firstValue(mapped, [own, gathered?.cells[name] ?? ''], read);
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
    return read;
  }

  private readRow(source: TableRow): ReadRow {
    const { fields, convert } = this.importer;
    const { columns, table } = this.layout;
    const refused = (values: AnyValues, problems: ImportProblem[]): ReadRow => ({
      source,
      values,
      problems,
      notes: [],
      warnings: [],
    });
    // In a CSV file, a separator outside quotes has shifted every cell after it.
    if (table.separator && source.cells.length > columns.length)
      return refused({}, [{ row: source.number, code: 'import_too_many_cells' }]);

    const { given, errors, notes, doubts } = this.readCells(source);
    try {
      const values = parseChanges(fields, given);
      if (Object.keys(errors).length === 0) {
        const warnings = this.problemsOf(source, doubts);
        return { source, values: convert?.(values) ?? values, notes, problems: [], warnings };
      }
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
    return refused(values, this.problemsOf(source, { ...errors, ...Object.fromEntries(others) }));
  }
}
