import { daysBetween, type Day } from './dates';
import type { Cents } from './numbers';

/** A count or a sum, and the list that adds up to it. */
export interface Figure {
  name: string;
  count?: number;
  cents?: Cents;
  path: string;
}

/** The most pressing first. What is for `now` costs a fine, money or a job for each day that it waits. */
export const URGENCIES = ['now', 'soon', 'later'] as const;
export type Urgency = (typeof URGENCIES)[number];

/** Something that waits for the reader. */
export interface Task extends Figure {
  urgency: Urgency;
  /** The earliest deadline among what it counts. */
  dueOn?: Day;
  /** Where it is done, if not in the list at `path`: the one record that it counts, or a screen made for it. */
  workPath?: string;
  /** The name of that one record. */
  label?: string;
  /** Words one that the homepage has no text for. */
  text?: { key: string; params: Record<string, string | number> };
}

const DAYS_FOR_NOW = 2;
const DAYS_FOR_SOON = 10;

/** A task grows more urgent as its deadline nears, and is never less so than `least`. */
export function urgencyOn(day: Day, dueOn: Day | undefined, least: Urgency): Urgency {
  const daysLeft = dueOn ? daysBetween(day, dueOn) : Infinity;
  if (least === 'now' || daysLeft <= DAYS_FOR_NOW) return 'now';
  return daysLeft <= DAYS_FOR_SOON ? 'soon' : least;
}
