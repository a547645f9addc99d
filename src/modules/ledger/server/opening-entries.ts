import { loadOpeningDay } from '@modules/opening/server';
import { recordPath } from '@platform/domain/resource';
import type { BaseContext } from '@platform/server/context';
import { loadSettings } from '@platform/server/settings/settings';
import { isResultAccount, type Entry, type Posting } from '../domain/journal';
import { asBroughtIn, isItemised, MEMBERS_PURPOSES, openingPurposeOf } from '../domain/opening';
import { netOf, openingBalances, type OpeningBalance } from '../resources/opening-balances';
import { ledger, type ChartOfAccounts } from '../settings';
import { typedPosting } from './document-entries';

function postingOf(chart: ChartOfAccounts, balance: OpeningBalance): Posting {
  const { account, userId, contactId, projectId } = balance;
  const purpose = openingPurposeOf(chart, account);
  // An adviser's subaccount joins the account to which the payments that clear it will go.
  const keepsAccount =
    !purpose || isResultAccount(account) || chart.banks.some((bank) => bank.account === account);
  // No payslip stands behind it, so the member's next pay squares it, as it does an advance.
  const isMembersOwn = userId && purpose && MEMBERS_PURPOSES.includes(purpose);
  return {
    userId,
    contactId,
    projectId,
    purpose: isMembersOwn ? 'memberDebts' : purpose,
    account: keepsAccount ? account : null,
    cents: netOf(balance),
  };
}

export async function openingEntry(ctx: BaseContext, balance: OpeningBalance): Promise<Entry | undefined> {
  const [chart, openingDay] = [await loadSettings(ctx, ledger), await loadOpeningDay(ctx)];
  const posting = openingDay
    ? postingOf(chart, balance)
    : { ...typedPosting(chart, balance), projectId: balance.projectId };
  const entry: Entry = {
    date: balance.date,
    concept: balance.label,
    path: recordPath(openingBalances, balance.id),
    postings: [posting, { purpose: 'pending', cents: -posting.cents }],
  };
  if (!openingDay) return entry;
  if (balance.userId ?? balance.projectId) return posting.purpose === 'capital' ? asBroughtIn(entry) : entry;
  // The documents post these, and the trial balance's figure only checks them.
  return isItemised(posting.purpose) ? undefined : entry;
}
