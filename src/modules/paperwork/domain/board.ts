import { bookings } from '@modules/bookings';
import { daysBetween, type Day } from '@platform/domain/dates';
import type { ApiRecord } from '@platform/domain/resource';
import type { Step } from './checklist';

export const BOARD_PATH = `${bookings.path}/board`;

/** What can be done to many jobs at once, and the grant that each takes. */
export const BULK_STEPS = {
  confirm: ['confirm', 'bookings'],
  remind: ['remind', 'contracts'],
  register: ['register', 'contracts'],
  publish: ['publish', 'routesheets'],
  issue: ['issue', 'invoices'],
  settle: ['create', 'settlements'],
  approve: ['approve', 'settlements'],
} as const;

export type BulkStep = keyof typeof BULK_STEPS;

export interface BoardRow {
  booking: ApiRecord<typeof bookings>;
  /** The first that is late, or else the first that is pending. A request has none yet. */
  step?: Step;
  done: number;
  total: number;
  isLate: boolean;
  warnings: number;
}

export interface Board {
  from: Day;
  to: Day;
  rows: BoardRow[];
  /** Older jobs that were not looked at. */
  omitted: number;
}

/** By how many days after the job each step should be done. These are office habits, not legal deadlines. */
const DAYS_ALLOWED: Record<Step['name'], number> = {
  signed: -2,
  registered: -2,
  safety: -2,
  sheet: -2,
  invoiced: 7,
  collected: Infinity,
  settled: 45,
};

export function isStepLate({ name, state, values }: Step, date: Day, today: Day): boolean {
  if (state !== 'pending') return false;
  if (name === 'collected') return Boolean(values?.day && values.day < today);
  return daysBetween(date, today) > DAYS_ALLOWED[name];
}

/** Once the day has passed, nothing is gained by preparing for it. */
export const isStepMoot = ({ name }: Step, date: Day, today: Day): boolean =>
  date < today && (name === 'safety' || name === 'sheet');
