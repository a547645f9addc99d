/** What this browser keeps, for one account at a time. The pages and the service worker share it. */
import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import type { ErrorBody } from '@platform/domain/errors';
import type { ExpenseValues, Kept } from '../../domain/kept';

export interface Owner {
  id: number;
  name: string;
  apiBaseUrl: string;
}

export interface Expense {
  /** Its `Idempotency-Key`, which a correction keeps. */
  key: string;
  values: ExpenseValues;
  photo: File;
  /** The server's last answer. A refused expense is not sent again until its owner asks. */
  problem?: Partial<ErrorBody> & { isRefusal: boolean };
}

export interface Device {
  owner: Owner;
  /** `at` is by this device's clock, which also tells its age. */
  kept?: Kept & { at: number };
  receipts: Map<number, Blob>;
  expenses: Expense[];
}

interface Stores extends DBSchema {
  owner: { key: typeof ONLY; value: Owner };
  kept: { key: typeof ONLY; value: NonNullable<Device['kept']> };
  receipts: { key: number; value: { fileId: number; content: Blob } };
  expenses: { key: string; value: Expense };
}

type Writing = IDBPTransaction<Stores, typeof STORES, 'readwrite'>;

const NAME = 'tramoia';
const ONLY = 'only';
const STORES = ['owner', 'kept', 'receipts', 'expenses'] as const;

let opening: Promise<IDBPDatabase<Stores>> | undefined;

/** A release that changes a stored shape needs a new version here, and must carry the expenses over. */
const open = (): Promise<IDBPDatabase<Stores>> =>
  (opening ??= openDB<Stores>(NAME, 1, {
    upgrade(db) {
      db.createObjectStore('owner');
      db.createObjectStore('kept');
      db.createObjectStore('receipts', { keyPath: 'fileId' });
      db.createObjectStore('expenses', { keyPath: 'key' });
    },
    terminated: () => (opening = undefined),
  }));

async function write(work: (stores: Writing) => Promise<unknown>): Promise<void> {
  const stores = (await open()).transaction(STORES, 'readwrite', { durability: 'strict' });
  await Promise.all([work(stores), stores.done]);
  const channel = new BroadcastChannel(NAME);
  channel.postMessage('changed');
  channel.close();
}

/** Fails if the owner has left meanwhile, so that a slow answer cannot bring back what a logout erased. */
const writeFor = (owner: Owner, work: (stores: Writing) => Promise<unknown>): Promise<void> =>
  write(async (stores) => {
    if ((await stores.objectStore('owner').get(ONLY))?.id !== owner.id) throw new Error('The owner has left');
    await work(stores);
  });

/** Returns the function that stops listening. */
export function onDeviceChange(listener: () => void): () => void {
  const channel = new BroadcastChannel(NAME);
  channel.onmessage = listener;
  return () => channel.close();
}

export async function readDevice(): Promise<Device | null> {
  const stores = (await open()).transaction(STORES);
  const [owner, kept, receipts, expenses] = await Promise.all([
    stores.objectStore('owner').get(ONLY),
    stores.objectStore('kept').get(ONLY),
    stores.objectStore('receipts').getAll(),
    stores.objectStore('expenses').getAll(),
  ]);
  if (!owner) return null;
  return {
    owner,
    kept,
    expenses,
    receipts: new Map(receipts.map(({ fileId, content }) => [fileId, content])),
  };
}

/** Erases all that another account left. With no owner, it erases everything. */
export const setOwner = (owner: Owner | null): Promise<void> =>
  write(async (stores) => {
    if ((await stores.objectStore('owner').get(ONLY))?.id !== owner?.id)
      await Promise.all(STORES.map((name) => stores.objectStore(name).clear()));
    if (owner) await stores.objectStore('owner').put(owner, ONLY);
  });

export const saveKept = (owner: Owner, kept: Kept): Promise<void> =>
  writeFor(owner, async (stores) => {
    await stores.objectStore('kept').put({ ...kept, at: Date.now() }, ONLY);
    const receipts = stores.objectStore('receipts');
    for (const fileId of await receipts.getAllKeys())
      if (!kept.registrations.some(({ receiptId }) => receiptId === fileId)) await receipts.delete(fileId);
  });

export const saveReceipt = (owner: Owner, fileId: number, content: Blob): Promise<void> =>
  writeFor(owner, (stores) => stores.objectStore('receipts').put({ fileId, content }));

export const saveExpense = (owner: Owner, expense: Expense): Promise<void> =>
  writeFor(owner, (stores) => stores.objectStore('expenses').put(expense));

export const noteProblem = (owner: Owner, key: string, problem: Expense['problem']): Promise<void> =>
  writeFor(owner, async (stores) => {
    const expense = await stores.objectStore('expenses').get(key);
    if (expense) await stores.objectStore('expenses').put({ ...expense, problem });
  });

export const removeExpense = (owner: Owner, key: string): Promise<void> =>
  writeFor(owner, (stores) => stores.objectStore('expenses').delete(key));
