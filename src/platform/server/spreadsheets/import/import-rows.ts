import { AppError } from '@platform/domain/errors';
import type { AnyValues } from '@platform/domain/fields';
import type { Row } from '@platform/domain/resource';
import {
  MAX_CHANGES_LISTED,
  MAX_PROBLEMS,
  type ImportChange,
  type ImportProblem,
  type ImportProgress,
  type ImportReport,
  type SkippedRow,
} from '@platform/domain/spreadsheets/import-report';
import type { Context } from '../../context';
import { getRow } from '../../crud/get-rows';
import { inBatches } from '../../crud/storage';
import { readerOf } from '../../settings/settings';
import { excerptOf, type TableRow } from '../table';
import { eventLoopYielder } from '../../yield-to-event-loop';
import { changedIn } from './corrections';
import { Duplicates } from './duplicates';
import type { Importer } from './importer';
import type { Layout } from './layout';
import type { Reading } from './read-cells';
import { RowReader, withNotes, type ReadRow } from './read-rows';
import { Updates } from './updates';

export interface ImportPlan {
  importer: Importer;
  layout: Layout;
  updating: boolean;
  reading: Omit<Reading, 'idsOf'>;
}

export interface Watcher {
  /** Aborted when nobody waits for the answer any longer. */
  signal?: AbortSignal;
  onProgress?: (progress: ImportProgress) => void;
}

export type Outcome = Pick<
  ImportReport,
  'created' | 'updated' | 'changes' | 'duplicates' | 'skipped' | 'problems' | 'warnings'
>;

export const emptyOutcome = (): Outcome => ({
  created: 0,
  updated: 0,
  changes: [],
  duplicates: 0,
  skipped: [],
  problems: [],
  warnings: [],
});

const BATCH_ROWS = 500;

/** Such a row may name a record that a later row creates, as an employee names their company. */
const awaitsLaterRow = ({ fields, resource }: Importer, { problems }: ReadRow): boolean =>
  problems.some(({ code, field = '' }) => {
    const declared = fields[field];
    return (
      code === 'import_unknown_reference' && declared?.kind === 'reference' && declared.to === resource.name
    );
  });

function refusalsOf(error: unknown, reader: RowReader, row: TableRow): ImportProblem[] {
  if (!(error instanceof AppError)) throw error;
  const { errorCode, errors, params } = error.body;
  return errors ? reader.problemsOf(row, errors, params) : [{ row: row.number, code: errorCode, params }];
}

/** A new record's values. What had no field of its own goes into its notes. */
const newValues = ({ values, notes }: ReadRow): AnyValues =>
  notes.length > 0 ? { ...values, notes: withNotes(values.notes, notes) } : values;

/** Writes the rows inside the caller's transaction, which must roll back if there is any problem. */
export async function importRows(ctx: Context, plan: ImportPlan, watcher: Watcher): Promise<Outcome> {
  const { importer, layout, reading } = plan;
  const duplicates = await Duplicates.among(ctx, importer, layout.columns);
  const updates = plan.updating
    ? new Updates(ctx, importer, await readerOf(ctx), duplicates.lastId)
    : undefined;
  const outcome = emptyOutcome();
  const yieldToEventLoop = eventLoopYielder();
  const whole: AnyValues[] = [];
  let done = 0;

  function skip(row: SkippedRow): void {
    if (++outcome.duplicates <= MAX_PROBLEMS) outcome.skipped.push(row);
  }

  function leaveOut({ number, cells }: TableRow, why: Pick<SkippedRow, 'reason' | 'sameAsRow'>): void {
    if (outcome.skipped.length < MAX_PROBLEMS)
      outcome.skipped.push({ row: number, ...why, label: excerptOf(cells.find(Boolean)) });
  }

  function noteChanges(changes: ImportChange[]): void {
    outcome.updated++;
    outcome.changes.push(...changes.slice(0, MAX_CHANGES_LISTED - outcome.changes.length));
  }

  async function updateOrSkip(row: ReadRow, target: Row): Promise<void> {
    const changes = (await updates?.apply(row, target)) ?? [];
    if (changes.length === 0)
      return skip({ row: row.source.number, reason: 'unchanged', label: target.label, recordId: target.id });
    noteChanges(changes);
  }

  /** A corrected file must not pass for the same one again. */
  async function checkRepeat(
    reader: RowReader,
    { source }: ReadRow,
    values: AnyValues,
    id: number,
  ): Promise<void> {
    await importer.checkRepeat?.(ctx, values, id);
    if (!importer.corrections || outcome.warnings.length >= MAX_PROBLEMS) return;
    const pairs = await importer.corrections.compare(ctx, await getRow(ctx, importer.resource, id), values);
    const field = changedIn(pairs).find((name) => name in values || name === 'status');
    if (field) outcome.warnings.push(...reader.problemsOf(source, { [field]: 'import_differs' }));
  }

  async function createOrSkip(reader: RowReader, row: ReadRow): Promise<void> {
    const [source, values] = [row.source, newValues(row)];
    const original = duplicates.originalOf(source, values);
    if (original) {
      if (original.recordId) await checkRepeat(reader, row, values, original.recordId);
      return skip({ row: source.number, ...original });
    }
    if (importer.isEmpty?.(values)) return leaveOut(source, { reason: 'empty' });
    duplicates.refuseSharedIdentifier(values);
    const doubts = await importer.checkNew?.(ctx, values);
    duplicates.noteCreated(source, values, await importer.create(ctx, values));
    outcome.created++;
    if (doubts && outcome.warnings.length < MAX_PROBLEMS)
      outcome.warnings.push(...reader.problemsOf(source, doubts));
  }

  async function importRow(reader: RowReader, row: ReadRow): Promise<void> {
    if (row.problems.length > 0) return void outcome.problems.push(...row.problems);
    if (importer.corrections?.dropped) whole.push(row.values);
    try {
      const target = updates?.targetOf(row.values);
      await (target ? updateOrSkip(row, target) : createOrSkip(reader, row));
      if (outcome.warnings.length < MAX_PROBLEMS) outcome.warnings.push(...row.warnings);
    } catch (error) {
      outcome.problems.push(...refusalsOf(error, reader, row.source));
    }
  }

  function joinRows(rows: ReadRow[]): ReadRow[] {
    const joined: ReadRow[] = [];
    for (const row of rows) {
      const last = joined.at(-1);
      const values =
        last?.problems.length === 0 && row.problems.length === 0 && importer.join?.(last.values, row.values);
      if (last && values) {
        joined.splice(-1, 1, { ...last, values });
        leaveOut(row.source, { reason: 'joined', sameAsRow: last.source.number });
      } else joined.push(row);
    }
    return joined;
  }

  /** Returns the rows that it put off. */
  async function pass(rows: TableRow[], putsOff: (row: ReadRow) => boolean): Promise<TableRow[]> {
    const reader = new RowReader(ctx, importer, layout, reading);
    const waiting: TableRow[] = [];
    let unfinished: ReadRow[] = [];
    for (const batch of inBatches(rows, BATCH_ROWS)) {
      watcher.signal?.throwIfAborted();
      watcher.onProgress?.({ done, total: layout.rows.length });
      const read = joinRows([...unfinished, ...(await reader.read(batch))]);
      // The next batch may go on from the last row of this one.
      unfinished = importer.join && batch.at(-1) !== rows.at(-1) ? read.splice(-1) : [];
      const sound = read.filter(({ problems }) => problems.length === 0).map(newValues);
      await duplicates.load(sound);
      await updates?.load(sound);
      for (const row of read) {
        if (outcome.problems.length >= MAX_PROBLEMS) return [];
        if (putsOff(row)) waiting.push(row.source);
        else await importRow(reader, row).then(() => done++);
        await yieldToEventLoop();
      }
      await duplicates.saveCreated();
    }
    return waiting;
  }

  await pass(await pass(layout.rows, (row) => awaitsLaterRow(importer, row)), () => false);
  watcher.signal?.throwIfAborted();
  if (updates && outcome.problems.length === 0)
    (await updates.applyDropped(whole, layout.headerRow)).forEach(noteChanges);
  outcome.problems.sort((a, b) => Number(a.row) - Number(b.row));
  return outcome;
}
