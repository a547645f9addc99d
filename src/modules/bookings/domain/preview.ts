import type { Warning } from '@platform/domain/resource';

/** What a change to a booking would bring about. */
export interface Preview {
  /** Why it would be refused, as a sentence. */
  refusal?: string;
  papers: { resource: string; label: string; outcome: 'created' | 'changed' | 'removed' }[];
  /** The names of those who would be told. */
  told: string[];
  /** What would be left for the office to mend. */
  warnings: Warning[];
}

/** Why a person may be unable to take a job on some day, by their id. */
export type Busy = Record<number, 'away' | 'booked'>;
