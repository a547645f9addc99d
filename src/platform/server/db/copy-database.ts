import { sql } from 'kysely';
import { StartupError } from '../config';
import { batchesOf, sqliteLayout, TableDigest, type TableLayout } from './table-layout';
import { untyped, type Database, type Db, type Engine } from './tables';

/** What differs between the engines when every row is replaced. */
interface Loader {
  /** Lets rows arrive in any order and any state, and returns the statements that bring the rules back. */
  suspendRules(db: Db, tables: TableLayout[]): Promise<string[]>;
  lastId(db: Db, table: string): Promise<number | undefined>;
  setLastId(db: Db, table: string, id: number): Promise<unknown>;
}

const select = async <Row>(db: Db, query: string): Promise<Row[]> =>
  (await sql.raw<Row>(query).execute(db)).rows;

async function runAll(db: Db, statements: string[]): Promise<void> {
  for (const statement of statements) await sql.raw(statement).execute(db);
}

const sequenceOf = (table: string) => sql`pg_get_serial_sequence(${`"${table}"`}, 'id')`;

const LOADERS: Record<Engine, Loader> = {
  sqlite: {
    async suspendRules(db) {
      const triggers = await select<{ name: string; sql: string }>(
        db,
        `select name, sql from sqlite_schema where type = 'trigger'`,
      );
      const searchIndexes = await select<{ name: string }>(
        db,
        `select name from pragma_table_list where type = 'virtual'`,
      );
      await runAll(db, [
        'pragma defer_foreign_keys = on',
        ...triggers.map(({ name }) => `drop trigger "${name}"`),
      ]);
      return [
        ...triggers.map((trigger) => trigger.sql),
        ...searchIndexes.map(({ name }) => `insert into "${name}" ("${name}") values ('rebuild')`),
      ];
    },
    async lastId(db, table) {
      const { rows } = await sql<{
        seq: number;
      }>`select seq from sqlite_sequence where name = ${table}`.execute(db);
      return rows[0]?.seq;
    },
    async setLastId(db, table, id) {
      await sql`delete from sqlite_sequence where name = ${table}`.execute(db);
      await sql`insert into sqlite_sequence values (${table}, ${sql.lit(id)})`.execute(db);
    },
  },
  postgres: {
    // Only a superuser may switch foreign keys off, but their owner may drop them and add them again.
    async suspendRules(db, tables) {
      const keys = await select<{ owner: string; name: string; definition: string }>(
        db,
        `select conrelid::regclass::text as owner, conname as name, pg_get_constraintdef(oid) as definition
         from pg_constraint where contype = 'f' and connamespace = current_schema()::regnamespace`,
      );
      await runAll(db, [
        ...keys.map(({ owner, name }) => `alter table ${owner} drop constraint "${name}"`),
        ...tables.map(({ name }) => `alter table "${name}" disable trigger user`),
      ]);
      return [
        ...keys.map(
          ({ owner, name, definition }) => `alter table ${owner} add constraint "${name}" ${definition}`,
        ),
        ...tables.flatMap(({ name }) => [`alter table "${name}" enable trigger user`, `analyze "${name}"`]),
      ];
    },
    async lastId(db, table) {
      const { rows } = await sql<{ id: number | null }>`
        select pg_sequence_last_value(${sequenceOf(table)}::regclass) as id`.execute(db);
      return rows[0]?.id ?? undefined;
    },
    // Never backwards: a sequence is not rolled back with a copy that fails.
    setLastId: (db, table, id) =>
      sql`select setval(${sequenceOf(table)}, greatest(${id}, pg_sequence_last_value(${sequenceOf(table)}::regclass)))`.execute(
        db,
      ),
  },
};

async function copyTable(source: Database, target: Database, table: TableLayout): Promise<number> {
  const read = new TableDigest(table);
  for await (const rows of batchesOf(source.db, table)) {
    read.add(rows);
    await untyped(target.db).insertInto(table.name).values(rows).execute();
  }
  const written = new TableDigest(table);
  for await (const rows of batchesOf(target.db, table)) written.add(rows);
  if (written.finish() !== read.finish())
    throw new StartupError(`The copy of ${table.name} differs from the original, so nothing was kept.`);

  // The ids of deleted records stay used: the history still names them.
  const lastId = table.key.join() === 'id' && (await LOADERS[source.engine].lastId(source.db, table.name));
  if (lastId) await LOADERS[target.engine].setLastId(target.db, table.name, lastId);
  return read.rows;
}

async function replaceRows(source: Database, target: Database): Promise<CopyReport> {
  const tables = await sqliteLayout((source.engine === 'sqlite' ? source : target).db);
  const resume = await LOADERS[target.engine].suspendRules(target.db, tables);
  for (const { name } of tables) await untyped(target.db).deleteFrom(name).execute();
  let rows = 0;
  for (const table of tables) rows += await copyTable(source, target, table);
  await runAll(target.db, resume);
  return { tables: tables.length, rows };
}

export interface CopyReport {
  tables: number;
  rows: number;
}

/**
 * Replaces all that `target` holds with `source` as it is at one instant, whole or not at all, and reads every
 * value back before committing. Both are at the same migration, and one of them is SQLite.
 */
export function copyDatabase(source: Database, target: Database): Promise<CopyReport> {
  return source.db
    .transaction()
    .setIsolationLevel('repeatable read')
    .execute((from) =>
      target.db.transaction().execute((to) => replaceRows({ ...source, db: from }, { ...target, db: to })),
    );
}
