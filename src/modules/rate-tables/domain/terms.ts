import type { ContractType } from '@modules/users';
import type { Day } from '@platform/domain/dates';
import { invalid } from '@platform/domain/errors';
import type { Values } from '@platform/domain/fields';
import type { rateTables } from '../resource';
import type { pay } from '../settings';

/** 1,000,000.00 €, for one payslip or one settlement. */
export const MAX_PAY_CENTS = 100_000_000;

/** The contract types that are paid by payslip. */
export const EMPLOYMENT_TYPES = [
  'artistic',
  'fixed_term',
  'permanent',
  'permanent_seasonal',
  'member',
] as const satisfies ContractType[];
export type EmploymentType = (typeof EMPLOYMENT_TYPES)[number];

export type RateTable = Values<typeof rateTables.fields>;

/** A table that an admin added has an id. */
export type ListedTable = RateTable & { id?: number; version?: number; updatedAt?: string };

/** All that the arithmetic needs from the organisation. Its tables go from the newest to the oldest. */
export type PayTerms = Values<typeof pay.fields> & { tables: ListedTable[] };

export const findTable = ({ tables }: PayTerms, day: Day): ListedTable | undefined =>
  tables.find(({ validFrom }) => validFrom <= day);

/** The table in force on that day. `field` is where a day before the oldest is refused. */
export function tableOn(terms: PayTerms, day: Day, field: string): RateTable {
  const table = findTable(terms, day);
  if (!table) throw invalid({ [field]: 'no_rate_table' });
  return table;
}

/** Rates change every January, so a table from an earlier year is only a stand-in. */
export const isOutdated = (table: RateTable, day: Day): boolean =>
  table.validFrom.slice(0, 4) < day.slice(0, 4);
