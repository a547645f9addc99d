import { setImmediate as nextTurn } from 'node:timers/promises';
import type { QueryResult } from 'kysely';
import { createMutex } from './mutex';
import type { Handle } from './sqlite-handle';

/** One real transaction, which holds every write that arrived in the same turn of the event loop. */
interface Batch {
  synced: Promise<void>;
  /** The failure, such as a full disk, with which SQLite rolled all of it back. */
  lost?: Error;
}

export interface Transaction {
  run: <Row>(sql: string, parameters?: readonly unknown[]) => QueryResult<Row>;
  /** Resolves once the changes are on disk. */
  commit(): Promise<void>;
  rollback(): void;
}

/** Rolls back if either fails. */
export async function runAndCommit<Result>(
  transaction: Transaction,
  lastStep: () => Result,
): Promise<Result> {
  try {
    const result = lastStep();
    await transaction.commit();
    return result;
  } finally {
    transaction.rollback();
  }
}

/**
 * Transactions take turns at the one handle that writes. Syncing to disk costs more than most of them do, so those
 * that arrive together are savepoints of one batch and share its sync. None is acknowledged, or seen by a reader,
 * before that sync.
 */
export class Writer {
  private readonly takeTurn = createMutex();
  private waiting = 0;
  private batch?: Batch;

  constructor(
    private readonly handle: Handle,
    private readonly beforeCommit: () => void,
  ) {}

  /** Whether somebody wants to write, or has written and waits for the sync. */
  get isAwaited(): boolean {
    return this.waiting > 0;
  }

  async begin(): Promise<Transaction> {
    this.waiting += 1;
    const endTurn = await this.takeTurn();
    this.waiting -= 1;
    try {
      const transaction = this.transactionIn((this.batch ??= this.openBatch()), endTurn);
      transaction.run('savepoint work');
      return transaction;
    } catch (error) {
      endTurn();
      throw error;
    }
  }

  async close(): Promise<void> {
    (await this.takeTurn())();
    await this.batch?.synced.catch(() => undefined);
    this.handle.close();
  }

  private openBatch(): Batch {
    // A deferred transaction fails at its first write when another process wrote in between.
    this.handle.run('begin immediate');
    const batch: Batch = { synced: nextTurn().then(() => this.sync(batch)) };
    // If all its transactions rolled back, nobody is waiting to hear of a failure.
    batch.synced.catch(() => undefined);
    return batch;
  }

  private async sync(batch: Batch): Promise<void> {
    const endTurn = await this.takeTurn();
    try {
      if (batch.lost) throw batch.lost;
      this.batch = undefined;
      this.beforeCommit();
      this.handle.run('commit');
    } catch (error) {
      if (!batch.lost && this.handle.inTransaction) this.handle.run('rollback');
      throw error;
    } finally {
      endTurn();
    }
  }

  private transactionIn(batch: Batch, endTurn: () => void): Transaction {
    let isOpen = true;
    const run = <Row>(sql: string, parameters?: readonly unknown[]): QueryResult<Row> => {
      // Outside its batch, a statement would commit by itself.
      if (batch.lost) throw batch.lost;
      try {
        return this.handle.run(sql, parameters);
      } catch (error) {
        if (!this.handle.inTransaction) [batch.lost, this.batch] = [error as Error, undefined];
        throw error;
      }
    };
    const synced = (): Promise<void> => {
      this.waiting += 1;
      return batch.synced.finally(() => (this.waiting -= 1));
    };
    return {
      run,
      commit() {
        run('release work');
        isOpen = false;
        endTurn();
        return synced();
      },
      rollback() {
        if (!isOpen) return;
        isOpen = false;
        try {
          if (!batch.lost) for (const statement of ['rollback to work', 'release work']) run(statement);
        } finally {
          endTurn();
        }
      },
    };
  }
}
