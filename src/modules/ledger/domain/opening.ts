/**
 * How the opening balances and the documents of before them share the books, so that nothing counts twice. The trial
 * balance gives every account but those of who owes what, which only the documents can itemise. Each side posts against
 * the pending account, where they cancel if they agree.
 */
import type { ChartOfAccounts, Purpose } from '../settings';
import { purposeOf, type Entry, type Posting } from './journal';

export const MEMBERS_PURPOSES: Purpose[] = ['pay', 'memberDebts', 'fund'];

const ITEMISED: (Purpose | null)[] = ['customers', 'suppliers', ...MEMBERS_PURPOSES];

export const isItemised = (purpose: Purpose | null): boolean => ITEMISED.includes(purpose);

/** Accounts of the chart for small companies that an adviser uses for these, whatever the settings say. */
const USUAL_PURPOSES: Record<string, Purpose> = {
  100: 'capital',
  400: 'suppliers',
  410: 'suppliers',
  430: 'customers',
};

export const openingPurposeOf = (chart: ChartOfAccounts, account: string): Purpose | null =>
  purposeOf(chart, account) ?? USUAL_PURPOSES[account.slice(0, 3)] ?? null;

/** What is left of an entry that the trial balance already has. Capital only moves from its total to a member. */
export const asBroughtIn = ({ postings, ...entry }: Entry): Entry => ({
  ...entry,
  postings: postings
    .filter(({ purpose }) => isItemised(purpose) || purpose === 'capital')
    .flatMap((posting): Posting[] => [
      posting,
      { purpose: posting.purpose === 'capital' ? 'capital' : 'pending', cents: -posting.cents },
    ]),
});
