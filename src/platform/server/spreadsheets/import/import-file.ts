import { dayAt, DEFAULT_TIME_ZONE } from '@platform/domain/dates';
import { invalid } from '@platform/domain/errors';
import type { Resource } from '@platform/domain/resource';
import type { ImportChoices, ImportReport } from '@platform/domain/spreadsheets/import-report';
import { inLongTransaction, type Context } from '../../context';
import { excerptOf } from '../table';
import { readConventions } from './conventions';
import { emptyOutcome, importRows, type ImportPlan, type Outcome, type Watcher } from './import-rows';
import type { Importer } from './importer';
import { importerFor } from './importers';
import { readLayout } from './layout';
import { statusWarnings } from './status-warnings';

/** A row that updates needs only what changes. The write still asks a new one for the rest. */
function forUpdating(importer: Importer): Importer {
  if (importer.updateKeys.length === 0) throw invalid({ existing: 'invalid_value' });
  if (importer.corrections) return importer;
  const fields = Object.entries(importer.fields).map(
    ([name, field]) => [name, { ...field, required: false }] as const,
  );
  return { ...importer, fields: Object.fromEntries(fields) };
}

function checkOptions({ options = {} }: Importer, chosen: ImportChoices['options'] = {}): void {
  const offered = new Map(Object.entries(options));
  if (Object.entries(chosen).some(([name, value]) => !offered.get(name)?.includes(value)))
    throw invalid({ options: 'invalid_value' });
}

/** Reads the file, touching no record. It refuses one that is not a table, or is past a limit. */
export async function planImport(
  ctx: Context,
  resource: Resource,
  content: Buffer,
  choices: ImportChoices,
): Promise<ImportPlan> {
  const updating = choices.existing === 'update';
  const declared = importerFor(ctx, resource, choices.options);
  checkOptions(declared, choices.options);
  const general = updating ? forUpdating(declared) : declared;
  const layout = await readLayout(general, content, choices);
  const importer = { ...general, ...general.forColumns?.(layout.columns.map(({ field }) => field)) };
  const conventions = await readConventions(importer.fields, layout, choices);
  return {
    importer,
    layout,
    updating,
    reading: { ...conventions, owner: resource.name, today: dayAt(ctx.now, DEFAULT_TIME_ZONE) },
  };
}

/** Leaves the transaction, and so undoes it, with what was found. */
class RolledBack extends Error {
  constructor(readonly outcome: Outcome) {
    super('The import was rolled back');
  }
}

/** A dry run makes the same writes and undoes them, so the preview meets every check that the import will. */
function attempt(outer: Context, plan: ImportPlan, dryRun: boolean, watcher: Watcher): Promise<Outcome> {
  return inLongTransaction(outer, async (ctx) => {
    const outcome = await importRows(ctx, plan, watcher);
    if (dryRun || outcome.problems.length > 0) throw new RolledBack(outcome);
    return outcome;
  }).catch((error: unknown) => {
    if (error instanceof RolledBack) return error.outcome;
    throw error;
  });
}

/** Writes every row or none. */
export async function runImport(
  ctx: Context,
  plan: ImportPlan,
  dryRun: boolean,
  watcher: Watcher,
): Promise<ImportReport> {
  const { importer, layout, reading } = plan;
  const problems = [...layout.problems, ...reading.problems];
  const outcome =
    problems.length > 0 ? { ...emptyOutcome(), problems } : await attempt(ctx, plan, dryRun, watcher);
  const footer = layout.footer.map(
    ({ number, cells }) =>
      ({ row: number, reason: 'footer', label: excerptOf(cells.find(Boolean)) }) as const,
  );
  return {
    committed: !dryRun && outcome.problems.length === 0,
    total: layout.rows.length,
    ...outcome,
    skipped: [...outcome.skipped, ...footer].sort((a, b) => a.row - b.row),
    warnings: [...statusWarnings(ctx, plan), ...outcome.warnings],
    sheets: layout.sheets,
    sheet: layout.table.name,
    headerRow: layout.headerRow,
    columns: layout.columns,
    fields: Object.keys(importer.fields),
    canUpdate: importer.updateKeys.length > 0,
    options: importer.options ?? {},
  };
}
