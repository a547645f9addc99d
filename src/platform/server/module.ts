import type { BaseContext } from './context';
import type { AnyBehaviour } from './crud/behaviour';
import type { Listener } from './events';
import type { Api } from './http/api';
import type { SealedColumn } from './secrets/sealed-columns';

/** Work that repeats in the background. Every instance runs it, so it must claim what it works on. */
export interface Job {
  name: string;
  everyMs: number;
  run: (ctx: BaseContext) => Promise<void>;
}

/** `tramoia {name}`, run on the installation's database. */
export interface Command {
  name: string;
  /** Names the one word that it needs, if any. */
  argument?: string;
  summary: string;
  run: (ctx: BaseContext, word: string) => Promise<{ lines: string[]; succeeded: boolean }>;
}

export interface Findings {
  faults: string[];
  /** Worth knowing, and no failure. */
  notes?: string[];
}

/** A part of `tramoia check`. It reads one instant of the database, and cannot write. */
export interface Check {
  name: string;
  run: (ctx: BaseContext) => Promise<Findings>;
}

/** The default export of a module's `server/module.ts`. A plain resource needs none. */
export interface ServerModule {
  behaviours?: AnyBehaviour[];
  routes?: (api: Api) => void;
  jobs?: Job[];
  listeners?: Listener[];
  commands?: Command[];
  secrets?: SealedColumn[];
  checks?: Check[];
  /** Brings what it derives up to date with stored documents, after the migrations and before anything is served. */
  catchUp?: (ctx: BaseContext) => Promise<void>;
}
