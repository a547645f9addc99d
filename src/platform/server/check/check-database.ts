import { sql } from 'kysely';
import type { Db } from '../db/tables';
import type { Check } from '../module';

const danglingRows = (table: string, target: string, count: number): string =>
  `${table}: ${count} of its rows point at missing rows of ${target}`;

async function sqliteFaults(db: Db): Promise<string[]> {
  const pages = await sql<{ integrity_check: string }>`select * from pragma_integrity_check`.execute(db);
  const keys = await sql<{ table: string; parent: string; count: number }>`
    select "table", parent, count(*) as count from pragma_foreign_key_check group by 1, 2`.execute(db);
  return [
    ...pages.rows.map((row) => row.integrity_check).filter((result) => result !== 'ok'),
    ...keys.rows.map(({ table, parent, count }) => danglingRows(table, parent, count)),
  ];
}

/** PostgreSQL enforces its keys, except while triggers are off, as they are in a partial restore. */
async function postgresFaults(db: Db): Promise<string[]> {
  const indexes = await sql<{ name: string }>`
    select indexrelid::regclass::text as name from pg_index
    where not indisvalid and pg_table_is_visible(indrelid)`.execute(db);
  const faults = indexes.rows.map(({ name }) => `The index ${name} is invalid`);
  // Every foreign key of ours is one column.
  const keys = await sql<Record<'table' | 'column' | 'parent' | 'key', string>>`
    select conrelid::regclass::text as table, quote_ident(own.attname) as column,
      confrelid::regclass::text as parent, quote_ident(other.attname) as key
    from pg_constraint
    join pg_attribute as own on own.attrelid = conrelid and own.attnum = conkey[1]
    join pg_attribute as other on other.attrelid = confrelid and other.attnum = confkey[1]
    where contype = 'f' and connamespace = current_schema()::regnamespace`.execute(db);
  for (const { table, column, parent, key } of keys.rows) {
    const dangling = `select count(*) as count from ${table} as child where ${column} is not null
      and not exists (select 1 from ${parent} as parent where parent.${key} = child.${column})`;
    const count = (await sql.raw<{ count: number }>(dangling).execute(db)).rows[0]?.count;
    if (count) faults.push(danglingRows(table, parent, count));
  }
  return faults;
}

async function cutFiles(db: Db): Promise<string[]> {
  const files = await db
    .selectFrom('files')
    .select(['id', 'size', sql<number>`length(content)`.as('stored')])
    .where(sql<boolean>`length(content) <> size`)
    .execute();
  return files.map(({ id, size, stored }) => `File ${id} holds ${stored} of its ${size} bytes`);
}

export const databaseCheck: Check = {
  name: 'Database',
  async run({ db, engine }) {
    const faults = await (engine === 'sqlite' ? sqliteFaults(db) : postgresFaults(db));
    return { faults: [...faults, ...(await cutFiles(db))] };
  },
};
