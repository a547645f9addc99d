/** The items of forms 111 and 190. A withholding arises when the money is paid. */
import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import { contracts } from '@modules/contracts';
import { loadPaymentsBy } from '@modules/payments/server';
import { earnedOn, payrolls } from '@modules/payrolls';
import { loadPayslipPayments, type PayslipPayment } from '@modules/payrolls/server';
import { loadKeptLabels } from '@modules/users/server';
import { addDays, daysBetween, yearOf, type Day } from '@platform/domain/dates';
import { fractionOf } from '@platform/domain/money';
import type { Cents } from '@platform/domain/numbers';
import { isWithin, type Period } from '@platform/domain/quarters';
import { recordPath } from '@platform/domain/resource';
import type { BaseContext } from '@platform/server/context';
import { peekRowsUnchecked } from '@platform/server/crud/get-rows';
import { loadSettings } from '@platform/server/settings/settings';
import { totalOfItems, type Item, type TaxReturn } from '../domain/tax-return';
import { taxes } from '../settings';
import { billOrigin, loadBills } from './documents';

const REDUCED_PROFESSIONAL_RATE = 7;
const REDUCED_KINDS = { '03': 'G03', '04': 'G04' };

/** Form 190's contract type 2 is for artists, and for contracts of under a year. */
async function loadShortTermTest(ctx: BaseContext): Promise<(payslip: PayslipPayment) => boolean> {
  const fixed = await peekRowsUnchecked(ctx, contracts, {
    contractType: 'fixed_term',
    status: ['draft', 'signed'],
  });
  const long = fixed.filter(({ startDate, endDate }) => !endDate || daysBetween(startDate, endDate) >= 364);
  return ({ contractType, professionalId, date }) =>
    contractType === 'artistic' ||
    (contractType === 'fixed_term' &&
      !long.some(
        (each) =>
          each.professionalId === professionalId &&
          isWithin(date, { from: each.startDate, to: each.endDate ?? date }),
      ));
}

async function loadPayItems(ctx: BaseContext, period: Period): Promise<Item[]> {
  const payslips = await loadPayslipPayments(ctx, period);
  await setImmediate();
  const names = await loadKeptLabels(ctx);
  const isShortTerm = await loadShortTermTest(ctx);
  return payslips.flatMap((payslip): Item[] => {
    const { professionalId: userId } = payslip;
    const [day, earnedIn] = [payslip.paidOn ?? payslip.date, yearOf(earnedOn(payslip))];
    const origin = {
      path: recordPath(payrolls, payslip.id),
      label: payslip.concept ?? payslip.label,
      day,
      userId,
      partyId: `users/${userId}` as const,
      name: names.get(userId) ?? '',
      accrualYear: earnedIn < yearOf(day) ? earnedIn : undefined,
    };
    return [
      {
        ...origin,
        kind: isShortTerm(payslip) ? 'A2' : 'A1',
        baseCents: payslip.grossCents ?? 0,
        taxCents: payslip.irpfCents ?? 0,
        contributionsCents: payslip.workerContributionsCents ?? 0,
      },
      { ...origin, kind: 'L01', baseCents: payslip.exemptCents, taxCents: 0 },
    ];
  });
}

/** A purchase that is paid in parts withholds in the same parts. Rent and non-residents keep their own kind. */
export async function loadFeeItems(ctx: BaseContext, { from, to }: Period): Promise<Item[]> {
  // A member who paid it for the organisation did so on its date.
  const bills = await loadBills(
    ctx,
    sql`"retentionCents" <> 0 and case when "paidById" is null
    then id in (select "purchaseId" from payments where date between ${from} and ${to}) else date between ${from} and ${to} end`,
  );
  const { reducedRateSubkey } = await loadSettings(ctx, taxes);
  const payments = await loadPaymentsBy(ctx, 'purchaseId', bills);
  return bills.map((bill) => {
    const paid = bill.paidById
      ? [{ date: bill.date, amountCents: bill.totalCents }]
      : (payments.get(bill.id) ?? []);
    const paidUntil = (day: Day): Cents =>
      totalOfItems(paid, ({ date, amountCents }) => (date <= day ? amountCents : 0));
    const partUntil = (cents: Cents, day: Day): Cents =>
      fractionOf(cents, Math.abs(paidUntil(day)), Math.abs(bill.totalCents) || 1);
    const part = (cents: Cents): Cents => partUntil(cents, to) - partUntil(cents, addDays(from, -1));
    const fee = bill.retentionRate === REDUCED_PROFESSIONAL_RATE ? REDUCED_KINDS[reducedRateSubkey] : 'G01';
    return {
      ...billOrigin(bill),
      day: paid.findLast(({ date }) => isWithin(date, { from, to }))?.date ?? to,
      kind: bill.retentionKind === 'professional' ? fee : bill.retentionKind,
      userId: bill.freelancerId,
      baseCents: part(bill.taxBaseCents),
      taxCents: part(bill.retentionCents),
    };
  });
}

export async function loadWithholdingItems(ctx: BaseContext, period: Period): Promise<Item[]> {
  const fees = await loadFeeItems(ctx, period);
  return [...(await loadPayItems(ctx, period)), ...fees.filter(({ kind }) => kind.startsWith('G'))];
}

export async function loadWithheldApart(ctx: BaseContext, period: Period): Promise<TaxReturn['apart']> {
  const fees = await loadFeeItems(ctx, period);
  const totals = (wanted: string): Pick<Item, 'baseCents' | 'taxCents'> => {
    const own = fees.filter(({ kind }) => kind === wanted);
    return {
      baseCents: totalOfItems(own, ({ baseCents }) => baseCents),
      taxCents: totalOfItems(own, ({ taxCents }) => taxCents),
    };
  };
  return { rent: totals('rent'), non_resident: totals('non_resident') };
}
