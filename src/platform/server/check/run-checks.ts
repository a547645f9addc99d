import { messageOf, StartupError, type Config } from '../config';
import { systemContext } from '../context';
import { migrationNames, pendingMigrations } from '../db/migrate';
import { requireDatabase } from '../db/open';
import { untyped, type Database } from '../db/tables';
import type { Check, Findings } from '../module';
import { findKeys } from '../secrets/key-file';
import { databaseCheck } from './check-database';
import { inSnapshot } from './snapshot';

const MAX_FAULTS_SHOWN = 50;

async function versionProblem({ db }: Database): Promise<string | undefined> {
  if ((await pendingMigrations(db)).length > 0)
    return 'The database has not been migrated to this version. Start Tramoia once, then check it.';
  const applied = await untyped(db).selectFrom('kysely_migration').select('name').execute();
  return applied.length > migrationNames().length
    ? 'The database was written by a newer Tramoia.'
    : undefined;
}

/**
 * Checks the database as it was left. It neither migrates nor catches up, which would mend what it is there to
 * find. A check that breaks on the damage is a fault, and the others still run.
 */
export async function runChecks(
  config: Config,
  checks: readonly Check[],
  clock = (): Date => new Date(),
): Promise<(Findings & { name: string })[]> {
  requireDatabase(config);
  const problem = await inSnapshot(config, versionProblem).catch(
    (error: unknown) => `The database cannot be read: ${messageOf(error)}`,
  );
  if (problem) throw new StartupError(problem);
  const keys = await findKeys(config);
  const results = [];
  for (const { name, run } of [databaseCheck, ...checks]) {
    const findings = await inSnapshot(config, (database) =>
      run(systemContext({ ...database, config, keys, clock })),
    ).catch((error: unknown) => ({ faults: [`It could not finish: ${messageOf(error)}`] }));
    results.push({ name, ...findings });
  }
  return results;
}

export function describeFindings({ name, faults, notes = [] }: Findings & { name: string }): string {
  const verdict = faults.length === 0 ? 'ok' : `${faults.length} ${faults.length === 1 ? 'fault' : 'faults'}`;
  const details = [
    ...faults.slice(0, MAX_FAULTS_SHOWN),
    ...(faults.length > MAX_FAULTS_SHOWN ? [`and ${faults.length - MAX_FAULTS_SHOWN} more`] : []),
    ...notes.map((note) => `Note: ${note}`),
  ];
  return [`${name}: ${verdict}`, ...details].join('\n  ');
}
