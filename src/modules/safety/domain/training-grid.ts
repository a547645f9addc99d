import type { Day } from '@platform/domain/dates';
import type { Topic } from './requirements';
import type { Validity } from './validity';

export interface GridCell {
  trainingId: number;
  date: Day;
  expiresOn: Day | null;
  validity: Validity;
}

/** What `GET /api/training/grid` returns. Each person's cells follow the order of `courses`. */
export interface TrainingGrid {
  courses: { course: string; topic: Topic }[];
  people: { userId: number; name: string; cells: (GridCell | null)[] }[];
  /** How many people there are on all pages. */
  total: number;
}
