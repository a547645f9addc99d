import type { Day } from '@platform/domain/dates';

/** Each score says something about the key, so unlimited tries would give it away. */
export const TRIES_PER_DAY = 3;

export interface Mark {
  correct: number;
  total: number;
  passed: boolean;
}

/** Where the reader stands in one course: what `GET /api/academy/progress` lists. */
export interface Progress {
  academyId: number;
  lastMark: Mark;
  triesLeft: number;
  /** The training record of their latest pass. */
  pass?: { trainingId: number; date: Day; expiresOn: Day | null; renewable: boolean };
}

/** The fewest right answers that pass. */
export const neededToPass = (total: number, passMark: number): number => Math.ceil((total * passMark) / 100);

export function markQuiz(key: readonly string[], given: readonly string[], passMark: number): Mark {
  const correct = key.filter((answer, index) => answer === given[index]).length;
  return { correct, total: key.length, passed: correct >= neededToPass(key.length, passMark) };
}
