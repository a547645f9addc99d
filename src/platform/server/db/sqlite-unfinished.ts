/**
 * The SQL of a sliced transaction. Triggers note in `unfinished_changes` each row that it writes, with what the row
 * was. From those notes everyone else reads the tables as they were, and a failure is undone.
 */
import type { Handle } from './sqlite-handle';

type Run = Handle['run'];

/** The name of an SQL function, which tells the triggers who is writing. */
export const AUTHOR = 'author';
export type Author = 'others' | 'sliced' | 'undo';

interface Column {
  name: string;
  type: string;
  /** It is the rowid under another name. */
  isId: number;
}

interface Change {
  id: number;
  tableName: string;
  changedId: number;
  /** Its columns as a JSON array. Null for a row that did not exist. */
  was: string | null;
}

const UNDONE_AT_ONCE = 400;

export const columnsOf = (run: Run, table: string): Column[] =>
  run<Column>(
    `select name, type, type = 'INTEGER' and pk = 1 and max(pk) over () = 1 as "isId"
      from pragma_table_info(?) order by cid`,
    [table],
  ).rows;

function packed(columns: Column[]): string {
  const values = columns.map(({ name, type }) =>
    type === 'BLOB' ? `iif(old."${name}" is null, null, hex(old."${name}"))` : `old."${name}"`,
  );
  return `json_array(${values.join()})`;
}

const unpacked = (was: string, { type }: Column, index: number): string =>
  type === 'BLOB' ? `unhex(${was} ->> ${index})` : `${was} ->> ${index}`;

const changesOf = (table: string, id: string): string =>
  `from unfinished_changes where "tableName" = '${table}' and "changedId" = ${id}`;

/** They are temporary, so no other process has them and a crash leaves none. */
export function triggersOn(table: string, columns: Column[]): string[] {
  const note = (id: string, was: string): string => `when ${AUTHOR}() = 'sliced' begin
    insert into unfinished_changes ("tableName", "changedId", was) values ('${table}', ${id}, ${was}); end`;
  // To others, a row that it added is not there, and one that it changed is taken.
  const guard = (id: string): string => `when ${AUTHOR}() = 'others' begin
    select iif(was is null, raise(ignore), raise(abort, 'concurrent_change')) ${changesOf(table, id)}
    order by id limit 1; end`;
  return Object.entries({
    'after insert': `when ${AUTHOR}() <> 'undo' begin
      select raise(abort, 'concurrent_change') ${changesOf(table, 'new.rowid')} and ${AUTHOR}() = 'others';
      insert into unfinished_changes ("tableName", "changedId")
        select '${table}', new.rowid where ${AUTHOR}() = 'sliced'; end`,
    'after update': note('old.rowid', packed(columns)),
    'after delete': note('old.rowid', packed(columns)),
    'before update': guard('old.rowid'),
    'before delete': guard('old.rowid'),
  }).map(
    ([event, body]) =>
      `create temp trigger if not exists "${event} ${table}" ${event} on main."${table}" ${body}`,
  );
}

export function dropTriggers(run: Run): void {
  for (const { name } of run<{ name: string }>(`select name from temp.sqlite_schema where type = 'trigger'`)
    .rows)
    run(`drop trigger temp."${name}"`);
}

/** Those whose rows go, or change, with a row of this one. */
export const tablesFollowing = (run: Run, table: string): string[] =>
  run<{ name: string }>(
    `select distinct t.name from sqlite_schema as t, pragma_foreign_key_list(t.name) as link
      where t.type = 'table' and link."table" = ? and link.on_delete <> 'NO ACTION'`,
    [table],
  ).rows.map(({ name }) => name);

/** A common table expression that takes the table's name. While rows were only added, its indexes serve as ever. */
export function asItWas(table: string, columns: Column[], onlyAdded: boolean): string {
  const untouched = `select * from main."${table}" as kept where not exists (select 1 ${changesOf(table, 'kept.rowid')})`;
  const earlier = `union all
    select ${columns.map((column, index) => (column.isId ? '"changedId"' : unpacked('was', column, index))).join()}
    from unfinished_changes as noted where "tableName" = '${table}' and was is not null
      and not exists (select 1 ${changesOf(table, 'noted."changedId"')} and id < noted.id)`;
  return `"${table}" as not materialized (${untouched} ${onlyAdded ? '' : earlier})`;
}

/** For a handle of another process, which then reads the tables as they were. */
export function hideUnfinished(run: Run): void {
  if (run(`select 1 from sqlite_schema where name = 'unfinished_changes'`).rows.length === 0) return;
  const changed = run<Pick<Change, 'tableName'>>('select distinct "tableName" from unfinished_changes').rows;
  for (const { tableName: table } of changed)
    run(
      `create temp view "${table}" as with ${asItWas(table, columnsOf(run, table), false)} select * from "${table}"`,
    );
}

export const lastChange = (run: Run): number | null =>
  run<{ id: number | null }>('select max(id) as id from unfinished_changes').rows[0]?.id ?? null;

function undoChange(run: Run, { tableName, changedId, was }: Change, columns: Column[]): void {
  const table = `"${tableName}"`;
  if (was === null) return void run(`delete from ${table} where rowid = ?`, [changedId]);
  const names = columns.map(({ name }) => `"${name}"`).join();
  const values = `${columns.map((column, index) => unpacked('was', column, index)).join()} from (select ? as was)`;
  const restored = run(`update ${table} set (${names}) = (select ${values}) where rowid = ?`, [
    was,
    changedId,
  ]);
  if (!restored.numAffectedRows)
    run(`insert into ${table} (rowid, ${names}) select ?, ${values}`, [changedId, was]);
}

/** Undoes the latest changes. Going backwards, every key holds at every step. */
export function undoSome(run: Run): void {
  const changes = run<Change>(
    `select * from unfinished_changes order by id desc limit ${UNDONE_AT_ONCE}`,
  ).rows;
  const tables = [...new Set(changes.map(({ tableName }) => tableName))];
  const columns = new Map(tables.map((table) => [table, columnsOf(run, table)]));
  // Such as the one that keeps an issued invoice from being deleted. They are back before this commits.
  const refusals = run<{ name: string; sql: string }>(
    `select name, sql from sqlite_schema
      where type = 'trigger' and sql like '%raise(%' and tbl_name in (select value from json_each(?))`,
    [JSON.stringify(tables)],
  ).rows;
  for (const { name } of refusals) run(`drop trigger "${name}"`);
  for (const change of changes) undoChange(run, change, columns.get(change.tableName) ?? []);
  for (const { sql } of refusals) run(sql);
  run('delete from unfinished_changes where id >= ?', [changes.at(-1)?.id]);
}
