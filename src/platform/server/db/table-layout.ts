import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import type { AnyValues } from '@platform/domain/fields';
import { untyped, type Db } from './tables';

export interface TableLayout {
  name: string;
  columns: string[];
  /** The columns of its primary key. */
  key: string[];
  hasBlobs: boolean;
}

const BATCH_ROWS = 250;
const BLOB_BATCH_ROWS = 4;

/** The tables that hold data, without views, search indexes and the record of migrations. Both engines have the same. */
export async function sqliteLayout(db: Db): Promise<TableLayout[]> {
  const { rows } = await sql<{ owner: string; name: string; type: string; pk: number }>`
    select tables.name as owner, columns.name, columns.type, columns.pk
    from pragma_table_list as tables, pragma_table_info(tables.name) as columns
    where tables.schema = 'main' and tables.type = 'table'
      and tables.name not glob 'sqlite_*' and tables.name not glob 'kysely_*'
    order by tables.name, columns.cid`.execute(db);
  return [...new Set(rows.map((row) => row.owner))].map((name) => {
    const columns = rows.filter((row) => row.owner === name);
    return {
      name,
      columns: columns.map((column) => column.name),
      key: columns
        .filter((column) => column.pk > 0)
        .sort((a, b) => a.pk - b.pk)
        .map((column) => column.name),
      hasBlobs: columns.some((column) => /blob/i.test(column.type)),
    };
  });
}

/** Every row of the table, a few at a time, so that memory does not grow with it. */
export async function* batchesOf(db: Db, table: TableLayout): AsyncGenerator<AnyValues[]> {
  if (table.key.length === 0) throw new Error(`${table.name} has no primary key to page by`);
  const key = sql.join(table.key.map((column) => sql.ref(column)));
  const first = untyped(db)
    .selectFrom(table.name)
    .select(table.columns)
    .orderBy(key)
    .limit(table.hasBlobs ? BLOB_BATCH_ROWS : BATCH_ROWS);
  for (let rows = await first.execute(); rows.length > 0;) {
    yield rows;
    const last = table.key.map((column) => rows.at(-1)?.[column]);
    rows = await first.where(sql<boolean>`(${key}) > (${sql.join(last)})`).execute();
  }
}

/** Sums up a table's rows and every value in them, alike on both engines. */
export class TableDigest {
  rows = 0;
  private readonly hash = createHash('sha256');

  constructor(private readonly table: TableLayout) {}

  add(rows: AnyValues[]): void {
    this.rows += rows.length;
    for (const row of rows) {
      const values = this.table.columns.map((column) => row[column]);
      this.hash.update(
        JSON.stringify(values.map((value) => (Buffer.isBuffer(value) ? value.length : value))),
      );
      for (const value of values) if (Buffer.isBuffer(value)) this.hash.update(value);
    }
  }

  finish(): string {
    return this.hash.digest('hex');
  }
}
