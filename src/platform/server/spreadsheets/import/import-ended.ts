import type { Resource } from '@platform/domain/resource';
import { defineEvent } from '../../events';

export interface EndedImport {
  resource: Resource;
  /** How many rows were written. Missing if the import failed, and so wrote none. */
  count?: number;
}

/** An import that was left running has ended, and the actor is no longer waiting for its answer. */
export const importEnded = defineEvent<EndedImport>('importEnded');
