import { sql, type Compilable, type CompiledQuery, type RawBuilder } from 'kysely';
import type { AnyValues } from '@domain/fields';
import type { DirectRead } from './sqlite-dialect';
import { untyped, type Database, type Db, type Engine, type Predicate } from './tables';

/** By database. A transaction is another object, so it is never among them. */
export const directReads = new WeakMap<Db, DirectRead>();

class Slot {
  constructor(readonly index: number) {}
}

/** Stands for the argument at this position, in a query given to `prepared`. */
export const argument = <Value>(index: number): RawBuilder<Value> => sql<Value>`${new Slot(index)}`;

/** For an argument that is a list of ids, however long. */
export const isAmong = (engine: Engine, column: string, index: number): Predicate =>
  engine === 'sqlite'
    ? sql`${sql.ref(column)} in (select value from json_each(${argument(index)}))`
    : sql`${sql.ref(column)} = any(${argument(index)})`;

export type Prepared<Row> = (database: Database, ...values: unknown[]) => Promise<Row[]>;

/** A query that is built only once for each engine. For those of every request, building costs more than running. */
export function prepared<Row>(build: (database: Database) => Compilable<Row>): Prepared<Row> {
  const compiled: Partial<Record<Engine, CompiledQuery<Row>>> = {};
  return async (database, ...values) => {
    const query = (compiled[database.engine] ??= build(database).compile());
    const parameters = query.parameters.map((parameter) => {
      const value = parameter instanceof Slot ? values[parameter.index] : parameter;
      return Array.isArray(value) && database.engine === 'sqlite' ? JSON.stringify(value) : (value ?? null);
    });
    const read = query.query.kind === 'SelectQueryNode' ? directReads.get(database.db) : undefined;
    return (
      await (read?.<Row>(query.sql, parameters) ?? database.db.executeQuery<Row>({ ...query, parameters }))
    ).rows;
  };
}

/** Inserts one row and answers its id. A column that the row leaves out is NULL, not its default. */
export function preparedInsert(
  table: string,
  columns: string[],
): (database: Database, row: AnyValues) => Promise<number> {
  const values = Object.fromEntries(columns.map((column, index) => [column, argument(index)]));
  const insert = prepared(({ db }) => untyped(db).insertInto(table).values(values).returning('id'));
  return async (database, row) =>
    Number((await insert(database, ...columns.map((column) => row[column])))[0]?.id);
}
