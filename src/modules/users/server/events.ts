import { defineEvent } from '@platform/server/events';

export interface Leaver {
  id: number;
  /** The name that the account has from now on. */
  alias: string;
  /** Puts the alias in place of any name that they have had. */
  withoutName: (text: string) => string;
}

/**
 * An admin is anonymising someone who has left. Each module erases what it holds on them and no law makes it keep,
 * or refuses.
 */
export const userAnonymised = defineEvent<Leaver>('userAnonymised');

/** An anonymised person's documents need no longer be kept. Each module erases what still says who they were. */
export const retentionEnded = defineEvent<Leaver>('retentionEnded');
