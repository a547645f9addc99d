import { sql, type Compilable, type CompiledQuery, type QueryResult, type RawBuilder } from 'kysely';
import type { AnyValues } from '@platform/domain/fields';
import { untyped, type Database, type Db, type Engine, type Predicate } from './tables';

export type DirectRead = <Row>(sql: string, parameters: unknown[]) => Promise<QueryResult<Row>>;

/** By database. A transaction is another object, so it is never among them. */
export const directReads = new WeakMap<Db, DirectRead>();

class Slot {
  constructor(readonly index: number) {}
}

/** Stands for the argument at this position, in a query given to `prepared`. */
export const argument = <Value>(index: number): RawBuilder<Value> => sql<Value>`${new Slot(index)}`;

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

/** The same for a query whose one argument is a list of ids. A list of one, the commonest, has a cheaper form. */
export function preparedByIds<Row>(
  build: (database: Database, isAmongIds: (column: string) => Predicate) => Compilable<Row>,
): (database: Database, ids: unknown[]) => Promise<Row[]> {
  const forOne = prepared((database) =>
    build(database, (column) => sql`${sql.ref(column)} = ${argument(0)}`),
  );
  const forMany = prepared((database) =>
    build(database, (column) =>
      database.engine === 'sqlite'
        ? sql`${sql.ref(column)} in (select value from json_each(${argument(0)}))`
        : sql`${sql.ref(column)} = any(${argument(0)})`,
    ),
  );
  return (database, ids) => (ids.length === 1 ? forOne(database, ids[0]) : forMany(database, ids));
}

/** Inserts one row, and returns its id if asked to. A column that the row leaves out is NULL, not its default. */
export function preparedInsert(
  table: string,
  columns: string[],
  { returnsId = false } = {},
): (database: Database, row: AnyValues) => Promise<number> {
  const values = Object.fromEntries(columns.map((column, index) => [column, argument(index)]));
  const insert = prepared<unknown>(({ db }) => {
    const query = untyped(db).insertInto(table).values(values);
    return returnsId ? query.returning('id') : query;
  }) as Prepared<{ id: number }>;
  return async (database, row) =>
    (await insert(database, ...columns.map((column) => row[column])))[0]?.id ?? 0;
}
