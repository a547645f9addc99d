import type { Day } from '@platform/domain/dates';
import type { Month } from '@platform/domain/months';
import type { Cents } from '@platform/domain/numbers';

/** What the board sees, each with the purposes in the journal that add up to it and the sign that makes it positive. */
export const POSITIONS = {
  cash: { purpose: 'bank,cash', sign: 1 },
  customers: { purpose: 'customers,customerCredit', sign: 1 },
  members: { purpose: 'pay,memberDebts,fund', sign: -1 },
  suppliers: { purpose: 'suppliers', sign: -1 },
  taxAgency: { purpose: 'outputVat,inputVat,vat,withholding', sign: -1 },
  socialSecurity: { purpose: 'socialSecurity', sign: -1 },
} as const;

export const FORECAST_DAYS = 90;

export interface Margin {
  /** Null gathers what belongs to none. */
  id: number | null;
  name: string | null;
  incomeCents: Cents;
  costCents: Cents;
}

export interface Finances {
  year: number;
  positions: { name: string; cents: Cents; path: string }[];
  months: { month: Month; cents: Cents; lastYearCents: Cents }[];
  projects: Margin[];
  customers: Margin[];
  /** By week. What is overdue, and what is owed to members and the authorities, counts in the first. */
  forecast: { until: Day; inCents: Cents; outCents: Cents; cashCents: Cents }[];
}
