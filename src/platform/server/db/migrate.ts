import { Migrator } from 'kysely';
import { messageOf, StartupError } from '../config';
import { Schema } from './schema';
import { untyped, type AnyDb, type Db, type Engine } from './tables';
import { undoInterruptedWork } from './undo-interrupted';

export interface Migration {
  name: string;
  up: (schema: Schema) => Promise<void>;
}

let registered: readonly Migration[] = [];

/** Forward-only, in the order of their names, and never edited once released. */
export function registerMigrations(migrations: readonly Migration[]): void {
  registered = migrations;
}

export const migrationNames = (): string[] => registered.map(({ name }) => name);

export async function pendingMigrations(db: Db): Promise<string[]> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  const applied = tables.some(({ name }) => name === 'kysely_migration')
    ? await untyped(db).selectFrom('kysely_migration').select('name').execute()
    : [];
  return migrationNames().filter((name) => !applied.some((row) => row.name === name));
}

/** All that is pending runs in one transaction, under a lock, so instances that start together migrate once. */
export async function migrate(db: Db, engine: Engine, upTo?: string): Promise<void> {
  // Neither a migration nor whoever opened the database must meet half an import.
  await undoInterruptedWork({ db, engine });
  const migrations = Object.fromEntries(
    registered.map(({ name, up }) => [name, { up: (within: AnyDb) => up(new Schema(within, engine)) }]),
  );
  const migrator = new Migrator({
    db: untyped(db),
    provider: { getMigrations: () => Promise.resolve(migrations) },
  });
  const { error } = await (upTo ? migrator.migrateTo(upTo) : migrator.migrateToLatest());
  if (!error) return;
  throw new StartupError(
    messageOf(error).includes('previously executed migration')
      ? 'The database was written by a newer Tramoia. Upgrade the program, or restore an older backup.'
      : `The database could not be migrated and was left as it was: ${messageOf(error)}`,
  );
}
