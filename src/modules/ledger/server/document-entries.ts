/** The entry of each kind of document. One that is not in force has none. */
import { advances, type Advance } from '@modules/advances';
import { bookings } from '@modules/bookings';
import { accrualDayOf, invoices, ISSUED } from '@modules/invoices';
import type { Invoice } from '@modules/invoices/server';
import { earnedOn, IN_FORCE, payrolls } from '@modules/payrolls';
import type { Payslip } from '@modules/payrolls/server';
import { BOOKED, bookedOn, purchases, type Purchase } from '@modules/purchases';
import { settlements } from '@modules/settlements';
import type { Values } from '@platform/domain/fields';
import { sum } from '@platform/domain/numbers';
import { matches, recordPath, type Row } from '@platform/domain/resource';
import type { BaseContext } from '@platform/server/context';
import { peekRowsUnchecked } from '@platform/server/crud/get-rows';
import { loadSettings } from '@platform/server/settings/settings';
import { purposeOf, type Entry, type Posting } from '../domain/journal';
import { entries, LINE_FIELDS } from '../resources/entries';
import { ledger, type ChartOfAccounts, type Purpose } from '../settings';

type Job = Pick<Posting, 'projectId' | 'contactId'>;

async function jobOf(
  ctx: BaseContext,
  { bookingId, projectId = null }: { bookingId: number | null; projectId?: number | null },
): Promise<Job> {
  if (!bookingId) return { projectId };
  const [booking] = await peekRowsUnchecked(ctx, bookings, { id: bookingId });
  return { projectId: booking?.projectId, contactId: booking?.producerId };
}

export async function invoiceEntry(_: BaseContext, invoice: Invoice): Promise<Entry | undefined> {
  if (!matches(invoice, { status: ISSUED })) return undefined;
  const { producerId: contactId, projectId } = invoice;
  return {
    date: accrualDayOf(invoice),
    concept: invoice.label,
    path: recordPath(invoices, invoice.id),
    postings: [
      { purpose: 'customers', cents: invoice.totalCents, contactId },
      { purpose: 'withheldByCustomers', cents: invoice.retentionCents },
      { purpose: 'sales', cents: -invoice.taxBaseCents, contactId, projectId },
      { purpose: 'outputVat', cents: -invoice.vatCents },
    ],
  };
}

export const creditorOf = ({ paidById, supplierId, freelancerId }: Purchase): Omit<Posting, 'cents'> =>
  paidById
    ? { purpose: 'pay', userId: paidById }
    : { purpose: 'suppliers', contactId: supplierId, userId: freelancerId };

function expensePurposeOf({ freelancerId, retentionCents, retentionKind }: Purchase): Purpose {
  if (retentionCents !== 0 && retentionKind === 'rent') return 'rent';
  return freelancerId || retentionCents !== 0 ? 'professionals' : 'otherExpenses';
}

export async function purchaseEntry(ctx: BaseContext, purchase: Purchase): Promise<Entry | undefined> {
  if (!matches(purchase, { status: BOOKED })) return undefined;
  const { costCents, projectId } = purchase;
  const job = await jobOf(ctx, purchase);
  const fromFund = purchase.borneBy === 'fund' ? costCents : 0;
  return {
    date: bookedOn(purchase),
    concept: purchase.label,
    path: recordPath(purchases, purchase.id),
    postings: [
      { purpose: expensePurposeOf(purchase), account: purchase.expenseAccount, cents: costCents, ...job },
      { purpose: 'inputVat', cents: purchase.deductibleCents },
      { purpose: 'outputVat', cents: purchase.vatTreatment === 'domestic' ? 0 : -purchase.vatCents },
      { purpose: 'withholding', cents: -purchase.retentionCents },
      { ...creditorOf(purchase), cents: -purchase.totalCents },
      // The cost was borne when the money was put into the fund.
      { purpose: 'fund', cents: fromFund, projectId },
      { purpose: 'otherExpenses', cents: -fromFund, ...job },
    ],
  };
}

const costsOf = (payslip: Payslip): Posting[] => [
  {
    purpose: payslip.contractType === 'member' ? 'memberWages' : 'wages',
    cents: (payslip.grossCents ?? 0) - (payslip.severanceCents ?? 0),
  },
  { purpose: 'severance', cents: payslip.severanceCents ?? 0 },
  { purpose: 'otherExpenses', cents: payslip.exemptCents },
  { purpose: 'employerContributions', cents: payslip.employerContributionsCents },
];

const debtsOf = (payslip: Payslip): Posting[] => [
  {
    purpose: 'socialSecurity',
    cents: -payslip.employerContributionsCents - (payslip.workerContributionsCents ?? 0),
  },
  { purpose: 'withholding', cents: -(payslip.irpfCents ?? 0) },
  { purpose: 'pay', cents: -(payslip.netCents ?? 0), userId: payslip.professionalId },
];

export async function payslipEntry(ctx: BaseContext, payslip: Payslip): Promise<Entry | undefined> {
  const isReplaced = payslip.status === 'replaced';
  if (!(isReplaced ? payslip.settlementId : matches(payslip, { status: IN_FORCE }))) return undefined;
  const [settlement] = await peekRowsUnchecked(ctx, settlements, { id: payslip.settlementId });
  const job = await jobOf(ctx, settlement ?? payslip);
  const costs = costsOf(payslip);
  // The bureau's payslip is for a month and names no job, so one that it replaced moves its own part onto its job.
  const credits = isReplaced ? costs.map((cost) => ({ ...cost, cents: -cost.cents })) : debtsOf(payslip);
  const postings: Posting[] = [...costs.map((cost) => ({ ...cost, ...job })), ...credits];
  // Deductions that an adviser's payslip does not itemise.
  postings.push({ purpose: 'pending', cents: -sum(postings.map(({ cents }) => cents)) });
  const concept = [payslip.label, payslip.concept].filter(Boolean).join(' · ');
  return { date: earnedOn(payslip), concept, path: recordPath(payrolls, payslip.id), postings };
}

/** A settlement's payslips and purchases post themselves. Only what it keeps in the fund is its own. */
export async function settlementEntry(
  ctx: BaseContext,
  settlement: Row<typeof settlements>,
): Promise<Entry | undefined> {
  if (!matches(settlement, { status: IN_FORCE })) return undefined;
  const { fundCents, projectId } = settlement;
  return {
    date: earnedOn({ date: settlement.date, periodEnd: settlement.workDate }),
    concept: settlement.label,
    path: recordPath(settlements, settlement.id),
    postings: [
      { purpose: 'otherExpenses', cents: fundCents, ...(await jobOf(ctx, settlement)) },
      { purpose: 'fund', cents: -fundCents, projectId },
    ],
  };
}

/** Only a fee: any other kind moves money, and its payment posts it. */
export async function advanceEntry(_: BaseContext, advance: Advance): Promise<Entry | undefined> {
  if (advance.kind !== 'fee' || advance.status !== 'active') return undefined;
  return {
    date: advance.date,
    concept: advance.note ?? advance.label,
    path: recordPath(advances, advance.id),
    postings: [
      { purpose: 'memberDebts', cents: advance.amountCents, userId: advance.userId },
      { purpose: 'fees', cents: -advance.amountCents },
    ],
  };
}

export function typedPosting(
  chart: ChartOfAccounts,
  { account, debitCents, creditCents, userId, contactId }: Values<typeof LINE_FIELDS>,
): Posting {
  const purpose = purposeOf(chart, account);
  // No payslip stands behind it, so the member's next pay squares it, as it does an advance.
  const isLoosePay = purpose === 'pay' && userId;
  return {
    purpose: isLoosePay ? 'memberDebts' : purpose,
    account,
    cents: (debitCents ?? 0) - (creditCents ?? 0),
    userId,
    contactId,
  };
}

export async function manualEntry(ctx: BaseContext, entry: Row<typeof entries>): Promise<Entry | undefined> {
  if (entry.status !== 'active') return undefined;
  const chart = await loadSettings(ctx, ledger);
  return {
    date: entry.date,
    concept: entry.concept,
    path: recordPath(entries, entry.id),
    postings: entry.lines.map((line) => typedPosting(chart, line)),
  };
}
