import type { MoneyStanding } from '@modules/paperwork';
import type { Day } from '@platform/domain/dates';
import type { Month } from '@platform/domain/months';
import type { Cents } from '@platform/domain/numbers';
import type { Figure, Task } from '@platform/domain/task';

export const SERIES = ['invoiced', 'collected', 'labour'] as const;
export type Series = (typeof SERIES)[number];

export type Amounts = Record<Series, { cents: Cents; path: string }>;

export interface Trend {
  months: ({ month: Month } & Amounts)[];
  totals: Amounts;
  outstanding: Figure;
}

/** What `GET /api/homepage` returns. A part that is not for the reader is null. */
export interface Homepage {
  today: Day;
  tasks: Task[];
  trend: Trend | null;
  /** `older` counts the bookings that are too far back to have been looked at. */
  money: { figures: Figure[]; bookings: MoneyStanding[]; older: number } | null;
  firstSteps: { name: string; done: boolean; path: string }[] | null;
  /** This first step outlasts the others, so that an upgraded installation sees it too. */
  recommendsSecondFactor: boolean;
}

export const PAYMENTS_PATH = '/homepage/payments';
export const PAYMENTS_PAGE_SIZE = 25;

/** What `GET /api/homepage/payments` returns: one page, and the count and sum of all. */
export interface Payments {
  count: number;
  cents: Cents;
  rows: {
    invoiceId: number;
    position: number;
    code: string;
    producer: string;
    date: Day;
    amountCents: Cents;
  }[];
}
