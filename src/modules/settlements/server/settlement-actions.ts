import { isDeepStrictEqual } from 'node:util';
import { markContractsSettled } from '@modules/contracts/server';
import { earliestPayment, payrolls } from '@modules/payrolls';
import {
  asPaid,
  asUnpaid,
  currentEmployer,
  identityOf,
  insertApprovedPayslip,
  keepEarlierPayment,
  lastPaymentAmong,
  markPaid,
  markUnpaid,
  markVoided,
  paymentDay,
  refuseEarlyPayment,
  type Payslip,
} from '@modules/payrolls/server';
import { trips } from '@modules/trips';
import { markTripsSettled, releaseTrips } from '@modules/trips/server';
import { addDays } from '@platform/domain/dates';
import { conflict, rethrowAsConflict } from '@platform/domain/errors';
import { groupBy } from '@platform/domain/group-by';
import type { BaseContext, Context } from '@platform/server/context';
import type { Behaviour } from '@platform/server/crud/behaviour';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { changeRow, insertRow } from '@platform/server/crud/write-rows';
import { emit } from '@platform/server/events';
import type { SettlementLine } from '../domain/settlement-steps';
import { settlements, type Settlement } from '../resource';
import { settlementChanged } from './events';
import { followMendedBooking } from './follow-booking';
import { adoptShareInvoices, draftShareInvoices } from './job-purchases';
import { calculateSettlement, type Calculation, type Member } from './prepare-settlement';
import { loadReplacedSettlements, payslipsOfAll } from './replaced-settlements';
import { contractOn } from './terms-of-hire';

export const hasSameFigures = (settlement: Settlement, { values }: Calculation): boolean =>
  isDeepStrictEqual(values.lines, settlement.lines);

const calculateAgain = (ctx: BaseContext, settlement: Settlement): Promise<Calculation> =>
  calculateSettlement(ctx, settlement, settlement.id).catch(rethrowAsConflict);

const payslipsOf = (ctx: BaseContext, { id }: Settlement): Promise<Payslip[]> =>
  getRowsUnchecked(ctx, payrolls, { settlementId: id });

/** A freelancer gets no payslip, and neither does someone to whom nothing is due. */
async function createPayslip(
  ctx: BaseContext,
  settlement: Settlement,
  { payee, work, pay, exemptCents, taxableCents }: Member,
  more: Partial<Pick<Payslip, 'jobCategory' | 'replacesId' | 'employer'>>,
): Promise<number | null> {
  if (!work || !pay?.companyCostCents) return null;
  const periodStart = settlement.workDate ?? settlement.date;
  const { id } = await insertApprovedPayslip(ctx, {
    ...work,
    ...pay,
    ...identityOf(payee),
    date: settlement.date,
    professionalId: payee.id,
    method: settlement.expensesOnly ? 'from_gross' : 'from_cost',
    concept: settlement.concept,
    ...more,
    periodStart,
    periodEnd: addDays(periodStart, work.days - 1),
    budgetCents: settlement.expensesOnly ? null : pay.companyCostCents + pay.leftoverCents,
    exemptCents,
    taxableCents,
    settlementId: settlement.id,
    bookingId: settlement.bookingId,
  });
  return id;
}

async function announce(ctx: Context, settlement: Settlement): Promise<Settlement> {
  await emit(ctx, settlementChanged, settlement);
  return settlement;
}

export const settlementActions: Behaviour<typeof settlements>['actions'] = {
  /** What is approved is what the admin saw: figures that have since changed are refused, not swapped. */
  async approve(ctx, settlement) {
    const calculation = await calculateAgain(ctx, settlement);
    if (!hasSameFigures(settlement, calculation)) throw conflict('figures_outdated');

    const employer = await currentEmployer(ctx);
    const voided = await loadReplacedSettlements(ctx, settlement);
    const replaced = await payslipsOfAll(ctx, voided);
    const lines: SettlementLine[] = [];
    for (const member of calculation.members) {
      const contract = await contractOn(ctx, member.payee.id, settlement);
      const last = replaced.filter(({ professionalId }) => professionalId === member.payee.id).at(-1);
      const more = { jobCategory: contract?.jobCategory, replacesId: last?.id, employer };
      lines.push({ ...member.line, payrollId: await createPayslip(ctx, settlement, member, more) });
    }
    await markTripsSettled(ctx, calculation.trips, settlement.id);
    await markContractsSettled(ctx, settlement.bookingId, true);
    await adoptShareInvoices(ctx, settlement, voided);
    // Someone who was paid and now has no payslip owes it back.
    for (const [userId, own] of groupBy(replaced, ({ professionalId }) => professionalId))
      if (!lines.some((line) => line.userId === userId && line.payrollId))
        await keepEarlierPayment(ctx, userId, lastPaymentAmong(own));
    return announce(
      ctx,
      await changeRow(ctx, settlements, settlement, { lines, status: 'approved' }, 'approve'),
    );
  },

  'draft-invoices': draftShareInvoices,

  recalculate: async (ctx, settlement) =>
    changeRow(ctx, settlements, settlement, (await calculateAgain(ctx, settlement)).values),

  async pay(ctx, settlement, input) {
    const paidOn = await paymentDay(ctx, input.paidOn);
    refuseEarlyPayment(paidOn, earliestPayment(settlement.date, settlement.workDate), settlement.label);
    for (const payslip of await payslipsOf(ctx, settlement))
      if (payslip.status === 'approved') await markPaid(ctx, payslip, paidOn);
    return changeRow(ctx, settlements, settlement, asPaid(paidOn), 'pay');
  },

  async unpay(ctx, settlement) {
    for (const payslip of await payslipsOf(ctx, settlement)) await markUnpaid(ctx, payslip);
    return changeRow(ctx, settlements, settlement, asUnpaid(settlement), 'unpay');
  },

  async void(ctx, settlement, { reason }) {
    for (const payslip of await payslipsOf(ctx, settlement)) await markVoided(ctx, payslip, reason);
    await releaseTrips(ctx, settlement.id);
    await markContractsSettled(ctx, settlement.bookingId, false);
    return announce(
      ctx,
      await changeRow(ctx, settlements, settlement, { status: 'voided', voidReason: reason }, 'void'),
    );
  },

  /** A draft of the same, less any trip that has since been reopened or settled elsewhere. */
  async replace(ctx, voided) {
    const [replacement] = await getRowsUnchecked(ctx, settlements, { replacesId: voided.id });
    if (replacement) return replacement;
    const free = await getRowsUnchecked(ctx, trips, {
      id: voided.trips.map(({ tripId }) => tripId),
      status: 'approved',
    });
    const draft: Settlement = {
      ...voided,
      trips: voided.trips.filter(({ tripId }) => free.some(({ id }) => id === tripId)),
      status: 'draft',
      oncePaidOn: null,
      voidReason: null,
      replacesId: voided.id,
    };
    const copy = await insertRow(ctx, settlements, {
      ...draft,
      ...(await calculateAgain(ctx, draft)).values,
    });
    return followMendedBooking(ctx, copy, voided.updatedAt);
  },
};
