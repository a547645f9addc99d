import type { QueryResult } from 'kysely';
import type { Handle } from './sqlite-handle';

/**
 * Taking and releasing the file's lock costs more than most reads do, so those that run without a pause share one
 * transaction. It begins after their request arrived, and ends before anything else can arrive or be committed here.
 */
export class Reader {
  constructor(private readonly handle: Handle) {}

  run<Row>(sql: string, parameters: readonly unknown[]): QueryResult<Row> {
    if (!this.handle.inTransaction) {
      this.handle.run('begin');
      process.nextTick(this.release);
    }
    return this.handle.run(sql, parameters);
  }

  readonly release = (): void => {
    if (this.handle.inTransaction) this.handle.run('commit');
  };

  close(): void {
    this.handle.close();
  }
}
