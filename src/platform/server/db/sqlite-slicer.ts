import { setTimeout as sleep } from 'node:timers/promises';
import type { QueryResult } from 'kysely';
import { conflict } from '@platform/domain/errors';
import { createMutex } from './mutex';
import type { Handle } from './sqlite-handle';
import {
  asItWas,
  AUTHOR,
  columnsOf,
  dropTriggers,
  lastChange,
  tablesFollowing,
  triggersOn,
  undoSome,
  type Author,
} from './sqlite-unfinished';
import { runAndCommit, type Transaction, type Writer } from './sqlite-writer';
import type { Db } from './tables';

/** A slice lasts the first of these once somebody waits for the writer, and the second otherwise. */
const [SHORT_SLICE_MS, LONG_SLICE_MS] = [20, 200];
/** Changes that stand still for this long were left by a process that died. */
const ABANDONED_MS = 2_000;

/** By database. */
export const slicers = new WeakMap<Db, Slicer>();

const WRITE = /\b(insert into|update|delete from)\s+(?!set\b)"?(\w+)/i;

export interface SlicedTransaction {
  run<Row>(sql: string, parameters: readonly unknown[]): Promise<QueryResult<Row>>;
  commit(): Promise<void>;
  rollback(): Promise<void>;
}

/**
 * SQLite has one writer, so a long transaction would hold every other write. Here it is many short ones, between which
 * others take their turn. What it writes is hidden from them until its last slice commits, and is undone if that
 * never happens: at once or, after a crash, before the next slice of any other.
 */
export class Slicer {
  private readonly takeTurn = createMutex();
  private author: Author = 'others';
  /** The tables that it has written, each with what others read in its place. */
  private readonly watched = new Map<string, { onlyAdded: boolean; standIn: string }>();
  /** Those that it has deleted from. */
  private readonly followed = new Set<string>();
  private slice?: { transaction: Transaction; start: number; timer: NodeJS.Timeout };
  private lastSync: Promise<void> = Promise.resolve();
  /** The last change that a slice has put on disk. */
  private synced: number | null = null;

  constructor(
    private readonly writer: Writer,
    private readonly handle: Handle,
  ) {
    handle.define(AUTHOR, () => this.author);
  }

  /** Anybody else's statement, made to read the tables as they were. The table that it writes stays the real one. */
  hiding(sql: string): string {
    if (this.watched.size === 0 || !/^\s*(with|select|insert|update|delete)\b/i.test(sql)) return sql;
    const standIns = [...this.watched].flatMap(([table, { standIn }]) =>
      sql.includes(table) ? standIn : [],
    );
    if (standIns.length === 0) return sql;
    const [opening] = /^\s*with( recursive)?\b/i.exec(sql) ?? [];
    return opening
      ? `${opening} ${standIns.join()}, ${sql.slice(opening.length)}`
      : `with ${standIns.join()} ${sql}`;
  }

  /** Whether others are reading some of this table's rows as they were. */
  hidesChangesTo(table: string): boolean {
    return this.watched.get(table)?.onlyAdded === false;
  }

  async begin(): Promise<SlicedTransaction> {
    const endTurn = await this.takeTurn();
    await this.undoAbandoned().catch((error: unknown) => {
      endTurn();
      throw error;
    });
    return {
      run: (sql, parameters) => this.run(sql, parameters),
      // After a commit that fails, Kysely rolls back.
      commit: () => this.commit().then(endTurn),
      rollback: () => this.rollback().finally(endTurn),
    };
  }

  async close(): Promise<void> {
    (await this.takeTurn())();
  }

  private async run<Row>(sql: string, parameters: readonly unknown[]): Promise<QueryResult<Row>> {
    if (this.slice && this.writer.isAwaited && performance.now() - this.slice.start > SHORT_SLICE_MS)
      this.endSlice();
    const { run } = this.slice?.transaction ?? (await this.nextSlice());
    const [, verb = '', table] = (!sql.startsWith('select') && WRITE.exec(sql)) || [];
    if (table) this.watch(run, table, /^insert/i.test(verb) && !/\bdo update\b/i.test(sql));
    if (table && /^delete/i.test(verb)) this.watchFollowers(run, table);
    return this.as('sliced', () => run(sql, parameters));
  }

  private as<Result>(author: Author, write: () => Result): Result {
    this.author = author;
    try {
      return write();
    } finally {
      this.author = 'others';
    }
  }

  private watch(run: Transaction['run'], table: string, onlyAdds: boolean): void {
    const known = this.watched.get(table);
    if (known && (onlyAdds || !known.onlyAdded)) return;
    const columns = columnsOf(run, table);
    this.watched.set(table, { onlyAdded: onlyAdds, standIn: asItWas(table, columns, onlyAdds) });
    for (const trigger of triggersOn(table, columns)) run(trigger);
  }

  private watchFollowers(run: Transaction['run'], table: string): void {
    if (this.followed.has(table)) return;
    this.followed.add(table);
    for (const follower of tablesFollowing(run, table)) {
      this.watch(run, follower, false);
      this.watchFollowers(run, follower);
    }
  }

  private async nextSlice(): Promise<Transaction> {
    await this.lastSync;
    const transaction = await this.writer.begin();
    // The timer frees the writer even while the work is busy with something other than the database.
    const timer = setTimeout(() => this.endSlice(), LONG_SLICE_MS);
    this.slice = { transaction, start: performance.now(), timer };
    // Another process took it for abandoned, or began one of its own.
    if (lastChange(transaction.run) !== this.synced) throw conflict('concurrent_change');
    return transaction;
  }

  private takeSlice(): Transaction | undefined {
    const { transaction, timer } = this.slice ?? {};
    clearTimeout(timer);
    this.slice = undefined;
    return transaction;
  }

  /** A failure is met by the next statement. */
  private endSlice(): void {
    const transaction = this.takeSlice();
    if (!transaction) return;
    this.lastSync = runAndCommit(transaction, () => lastChange(transaction.run)).then((last) => {
      this.synced = last;
    });
    this.lastSync.catch(() => undefined);
  }

  private async commit(): Promise<void> {
    const { run } = this.slice?.transaction ?? (await this.nextSlice());
    // The one statement that makes all of it true.
    run('delete from unfinished_changes');
    dropTriggers(run);
    this.endSlice();
    await this.lastSync;
    this.forget();
  }

  private async rollback(): Promise<void> {
    this.takeSlice()?.rollback();
    await this.lastSync.catch(() => undefined);
    await this.undo(this.synced);
  }

  /** Goes on only while the last change is the one expected: any other belongs to another process. */
  private async undo(expected: number | null): Promise<void> {
    while (expected !== null) {
      const transaction = await this.writer.begin();
      const { run } = transaction;
      expected = await runAndCommit(transaction, () => {
        const isOwn = lastChange(run) === expected;
        if (isOwn) this.as('undo', () => undoSome(run));
        const left = isOwn ? lastChange(run) : null;
        if (left === null) dropTriggers(run);
        return left;
      });
    }
    this.forget();
  }

  private async undoAbandoned(): Promise<void> {
    const last = (): number | null => lastChange((sql) => this.handle.run(sql));
    for (let seen = last(); seen !== null; seen = last()) {
      await sleep(ABANDONED_MS);
      if (last() === seen) await this.undo(seen);
    }
    this.forget();
  }

  private forget(): void {
    this.watched.clear();
    this.followed.clear();
    [this.synced, this.lastSync] = [null, Promise.resolve()];
  }
}
