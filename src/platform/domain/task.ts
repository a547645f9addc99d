import type { Cents } from './numbers';

/** A count or a sum, and the list that adds up to it. */
export interface Figure {
  name: string;
  count?: number;
  cents?: Cents;
  path: string;
}

/** Something that waits for the reader. `text` words one that the homepage has no text for. */
export interface Task extends Figure {
  text?: { key: string; params: Record<string, string> };
}
