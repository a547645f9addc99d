import type { Ability } from '@platform/domain/ability';
import type { Day } from '@platform/domain/dates';
import type { Cents } from '@platform/domain/numbers';
import { entries } from '../resources/entries';
import { ACCOUNT_FIELDS, type ChartOfAccounts, type Purpose } from '../settings';

export const BOOKS_PATH = '/modules/bills/books';
export const JOURNAL_PATH = `${BOOKS_PATH}/journal`;
export const JOURNAL_PAGE_SIZE = 50;

export const mayReadBooks = (ability: Ability): boolean => ability.can('read', entries.name);

/** One side of an entry. A debit is positive. */
export interface Posting {
  cents: Cents;
  /** Statements and figures go by this, so they survive a change of account numbers. */
  purpose: Purpose | null;
  /** Left out, the purpose's own. */
  account?: string | null;
  userId?: number | null;
  /** The debtor or creditor or, on income and costs, the customer whose job it was. */
  contactId?: number | null;
  projectId?: number | null;
}

/** What a document should have in the journal. */
export interface Entry {
  date: Day;
  concept: string;
  path: string;
  postings: Posting[];
}

export interface JournalLine extends Required<Posting>, Omit<Entry, 'postings'> {
  source: string;
  sourceId: number;
  /** Counts the entries of one document: the first, its reversal, the next. */
  serial: number;
  position: number;
  isReversal: 0 | 1;
  /** `date` is later where this lay in a locked period. */
  documentDate: Day;
  account: string;
}

export interface Balance {
  account: string;
  name: string;
  debitCents: Cents;
  creditCents: Cents;
}

export interface JournalPage {
  lines: (JournalLine & { party: string | null })[];
  total: number;
  debitCents: Cents;
  creditCents: Cents;
}

export const PURPOSES = Object.keys(ACCOUNT_FIELDS) as Purpose[];

/** What a typed account is for: that of the longest setting with which it starts. */
export function purposeOf(chart: ChartOfAccounts, account: string): Purpose | null {
  if (chart.banks.some((bank) => bank.account === account)) return 'bank';
  const fitting = PURPOSES.filter((purpose) => account.startsWith(chart[purpose]));
  return fitting.sort((a, b) => chart[b].length - chart[a].length)[0] ?? null;
}

/** Groups 6 and 7 of the chart are costs and income. */
export const isResultAccount = (account: string): boolean => account >= '6';

export const journalPath = (filters: Record<string, string | number | undefined>): string =>
  `${JOURNAL_PATH}?${new URLSearchParams(Object.entries(filters).flatMap(([key, value]) => (value ? [[key, String(value)]] : []))).toString()}`;
