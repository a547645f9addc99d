import { createHash } from 'node:crypto';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import pg from 'pg';

const plain = (value) =>
  Buffer.isBuffer(value) ? `sha256:${createHash('sha256').update(value).digest('hex')}` : value;

/** Columns and rows in an order that neither engine has a say in. */
const normalise = (rows) =>
  rows
    .map((row) =>
      Object.keys(row)
        .sort()
        .map((column) => [column, plain(row[column])]),
    )
    .map((entries) => JSON.stringify(Object.fromEntries(entries)))
    .sort()
    .map((text) => JSON.parse(text));

export function dumpFile(path: string) {
  const file = new Sqlite(path, { fileMustExist: true });
  const tables = file
    .pragma('table_list')
    .filter(({ name, type }) => type === 'table' && !/^(sqlite|kysely)_/.test(name))
    .map(({ name }) => [name, normalise(file.prepare(`select * from "${name}"`).all())]);
  file.close();
  return Object.fromEntries(tables);
}

export async function queryPostgres(connectionString: string, ...statements: string[]) {
  const client = new pg.Client({ connectionString });
  client.setTypeParser(pg.types.builtins.INT8, Number);
  await client.connect();
  try {
    const results = [];
    for (const statement of statements) results.push((await client.query(statement)).rows);
    return results;
  } finally {
    await client.end();
  }
}

/** Runs statements on an installation of either engine, with the bare drivers. Returns the rows of each. */
export async function query({ DATA_DIR, DATABASE_URL }: Record<string, string>, statements: string[]) {
  if (DATABASE_URL) return queryPostgres(DATABASE_URL, ...statements);
  const file = new Sqlite(join(DATA_DIR, 'tramoia.sqlite'), { fileMustExist: true });
  try {
    return statements.map((text) => {
      const statement = file.prepare(text);
      return statement.reader ? statement.all() : [statement.run()];
    });
  } finally {
    file.close();
  }
}

/** Every row of every table of an installation, read with the bare drivers. A file's content stands as its hash. */
export async function dump({ DATA_DIR, DATABASE_URL }: Record<string, string>) {
  if (!DATABASE_URL) return dumpFile(join(DATA_DIR, 'tramoia.sqlite'));
  const [tables] = await queryPostgres(
    DATABASE_URL,
    `select tablename from pg_tables where schemaname = 'public' and tablename not like 'kysely%'`,
  );
  const rows = await queryPostgres(
    DATABASE_URL,
    ...tables.map(({ tablename }) => `select * from "${tablename}"`),
  );
  return Object.fromEntries(tables.map(({ tablename }, index) => [tablename, normalise(rows[index])]));
}
