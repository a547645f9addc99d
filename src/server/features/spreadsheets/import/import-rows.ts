import { sql } from 'kysely';
import { AppError } from '@domain/errors';
import { MAX_PROBLEMS } from '@domain/spreadsheets/import-report';
import type { ImportProblem, ImportProgress, ImportReport } from '@domain/spreadsheets/import-report';
import type { Context } from '@server/context';
import { inBatches } from '@server/crud/storage';
import { breather } from '@server/spreadsheets/breathe';
import type { TableRow } from '@server/spreadsheets/table';
import { Duplicates } from './duplicates';
import type { Importer } from './importer';
import type { Layout } from './layout';
import type { Reading } from './read-cells';
import { RowReader, type ReadRow } from './read-rows';

export interface ImportPlan {
  importer: Importer;
  layout: Layout;
  reading: Omit<Reading, 'idsOf'>;
}

export interface Watcher {
  /** Aborted when nobody waits for the answer any longer. */
  signal: AbortSignal;
  onProgress?: (progress: ImportProgress) => void;
}

export type Outcome = Pick<ImportReport, 'created' | 'duplicates' | 'skipped' | 'problems' | 'warnings'>;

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

/** Creates the rows inside the caller's transaction, which must roll back if there is any problem. */
export async function importRows(ctx: Context, plan: ImportPlan, watcher: Watcher): Promise<Outcome> {
  const { importer, layout, reading } = plan;
  // Two imports at once would not see each other's rows. SQLite has one writer anyway.
  if (ctx.engine === 'postgres')
    await sql`select pg_advisory_xact_lock(hashtext(${`import ${importer.resource.name}`}))`.execute(ctx.db);
  const duplicates = await Duplicates.among(ctx, importer, layout.columns);
  const outcome: Outcome = { created: 0, duplicates: 0, skipped: [], problems: [], warnings: [] };
  const breathe = breather();
  let done = 0;

  async function createOrSkip(reader: RowReader, { source, values }: ReadRow): Promise<void> {
    const original = duplicates.originalOf(source, values);
    if (original) {
      if (original.recordId) await importer.checkRepeat?.(ctx, values, original.recordId);
      if (++outcome.duplicates <= MAX_PROBLEMS) outcome.skipped.push({ row: source.number, ...original });
      return;
    }
    duplicates.refuseSharedIdentifier(values);
    const doubts = await importer.checkNew?.(ctx, values);
    duplicates.noteCreated(source, values, await importer.create(ctx, values));
    outcome.created++;
    if (doubts && outcome.warnings.length < MAX_PROBLEMS)
      outcome.warnings.push(...reader.problemsOf(source, doubts));
  }

  async function importRow(reader: RowReader, row: ReadRow): Promise<void> {
    if (row.problems.length > 0) return void outcome.problems.push(...row.problems);
    try {
      await createOrSkip(reader, row);
    } catch (error) {
      outcome.problems.push(...refusalsOf(error, reader, row.source));
    }
  }

  /** Answers the rows that it put off. */
  async function pass(rows: TableRow[], putsOff: (row: ReadRow) => boolean): Promise<TableRow[]> {
    const reader = new RowReader(ctx, importer, layout, reading);
    const waiting: TableRow[] = [];
    for (const batch of inBatches(rows, BATCH_ROWS)) {
      watcher.signal.throwIfAborted();
      watcher.onProgress?.({ done, total: layout.rows.length });
      const read = await reader.read(batch);
      await duplicates.load(read.filter(({ problems }) => problems.length === 0).map(({ values }) => values));
      for (const row of read) {
        if (outcome.problems.length >= MAX_PROBLEMS) return [];
        if (putsOff(row)) waiting.push(row.source);
        else await importRow(reader, row).then(() => done++);
        await breathe();
      }
      await duplicates.saveCreated();
    }
    return waiting;
  }

  await pass(await pass(layout.rows, (row) => awaitsLaterRow(importer, row)), () => false);
  watcher.signal.throwIfAborted();
  outcome.problems.sort((a, b) => Number(a.row) - Number(b.row));
  return outcome;
}
