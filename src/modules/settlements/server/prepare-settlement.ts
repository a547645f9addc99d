import { bookings, type Booking } from '@modules/bookings';
import { billingOf } from '@modules/invoices';
import { loadInvoicesFor } from '@modules/invoices/server';
import type { Work } from '@modules/payrolls';
import { loadPayee, loadSurchargeRelief, workOf, type Payee } from '@modules/payrolls/server';
import { projects } from '@modules/projects';
import { loadPayTerms } from '@modules/rate-tables/server';
import { trips } from '@modules/trips';
import type { ContractType } from '@modules/users';
import { addDays, type Day } from '@platform/domain/dates';
import { invalid } from '@platform/domain/errors';
import { sum } from '@platform/domain/numbers';
import type { Row } from '@platform/domain/resource';
import type { BaseContext } from '@platform/server/context';
import { getRowsUnchecked, getRowUnchecked, peekRowsUnchecked } from '@platform/server/crud/get-rows';
import { divideCharge, fundExpenses, fundOn, type Share, type Sharer } from '../domain/settlement';
import type { SettlementLine } from '../domain/settlement-steps';
import { settlements, type SettlementValues } from '../resource';
import { checkPurchases } from './job-purchases';
import { contractOn, contractTypeOf } from './terms-of-hire';

export type Trip = Row<typeof trips>;

/** One line of the line-up, with all that was read and worked out for it. */
export type Member = Sharer & Share & { line: SettlementLine; payee: Payee };

export interface Calculation {
  values: Partial<SettlementValues> & Pick<SettlementValues, 'lines'> & { workDate: Day };
  members: Member[];
  trips: Trip[];
}

const isDueAnyway = async (ctx: BaseContext, booking: Booking): Promise<boolean> =>
  billingOf(booking, await loadInvoicesFor(ctx, [booking.id]), false).feeCents > 0;

/** Locking the booking is what stops two requests from each settling it. */
async function checkedBooking(
  ctx: BaseContext,
  bookingId: number,
  ownId?: number,
): Promise<Row<typeof bookings>> {
  const booking = await getRowUnchecked(ctx, bookings, bookingId);
  if (booking.status === 'cancelled' && !(await isDueAnyway(ctx, booking)))
    throw invalid({ bookingId: 'settles_cancelled_booking' });
  const others = await getRowsUnchecked(ctx, settlements, {
    bookingId,
    status: ['draft', 'approved', 'paid'],
  });
  if (others.some(({ id }) => id !== ownId)) throw invalid({ bookingId: 'booking_has_settlement' });
  return booking;
}

/** The trips stay locked too, so of two settlements approved at once only one finds them free. */
async function checkedTrips(ctx: BaseContext, next: SettlementValues): Promise<Trip[]> {
  const found = await getRowsUnchecked(ctx, trips, { id: next.trips.map(({ tripId }) => tripId) });
  return next.trips.map(({ tripId }, index) => {
    const trip = found.find(({ id }) => id === tripId);
    const field = `trips.${index}.tripId`;
    if (!trip) throw invalid({ [field]: 'unknown_reference' });
    const params = { name: trip.label };
    if (trip.status === 'settled') throw invalid({ [field]: 'trip_already_settled' }, params);
    if (trip.status !== 'approved') throw invalid({ [field]: 'trip_not_approved' }, params);
    if (!next.lines.some(({ userId }) => userId === trip.travellerId))
      throw invalid({ [field]: 'traveller_not_in_lineup' }, params);
    return trip;
  });
}

async function workOn(
  ctx: BaseContext,
  { contractType, days }: { contractType: ContractType; days: number },
  payee: Payee,
  job: { bookingId: number | null; concept: string | null; workDate: Day; field: string },
): Promise<Work | null> {
  if (contractType === 'freelance') return null;
  const contract = await contractOn(ctx, payee.id, job);
  const { bookingId, workDate: periodStart } = job;
  const periodEnd = addDays(periodStart, days - 1);
  const stretch = { professionalId: payee.id, periodStart, periodEnd, bookingId, concept: job.concept };
  const surchargeRelief =
    contractType === 'fixed_term'
      ? await loadSurchargeRelief(ctx, stretch, { isPaidByMonth: false })
      : undefined;
  const surchargeExempt = surchargeRelief === 'long_job';
  const given = { contractType, days, surchargeExempt, contributionGroup: contract?.contributionGroup };
  return { ...workOf(payee, given, job.field), surchargeRelief };
}

const toLine = ({
  line,
  work,
  pay,
  shareCents,
  exemptCents,
  taxableCents,
  netCents,
}: Member): SettlementLine => ({
  userId: line.userId,
  contractType: line.contractType,
  days: line.days,
  share: line.share,
  contributionGroup: work?.contributionGroup ?? null,
  irpfRate: work?.irpfRate ?? null,
  shareCents,
  exemptCents,
  taxableCents,
  employerContributionsCents: pay?.employerContributionsCents ?? 0,
  leftoverCents: pay?.leftoverCents ?? 0,
  grossCents: pay?.grossCents ?? shareCents + taxableCents,
  workerContributionsCents: pay?.workerContributionsCents ?? 0,
  irpfCents: pay?.irpfCents ?? 0,
  netCents,
  payrollId: null,
});

/** It stands apart from any booking, whose one settlement is the one that shares its charge. */
function asExpensesOnly(given: SettlementValues): Partial<SettlementValues> {
  if (given.trips.length === 0) throw invalid({ trips: 'required' });
  if (given.costs.length > 0) throw invalid({ costs: 'costs_need_charge' });
  return {
    bookingId: null,
    chargeCents: 0,
    commissionRate: 0,
    minimumCommissionCents: 0,
    lines: given.lines.map((line) => ({ ...line, share: 0 })),
  };
}

/** Checks a draft against the booking, trips and accounts as they are now, and works out every figure. */
export async function calculateSettlement(
  ctx: BaseContext,
  given: SettlementValues,
  ownId?: number,
): Promise<Calculation> {
  const next = given.expensesOnly ? { ...given, ...asExpensesOnly(given) } : given;
  const { bookingId } = next;
  const booking = bookingId ? await checkedBooking(ctx, bookingId, ownId) : undefined;
  const included = await checkedTrips(ctx, next);
  const terms = await loadPayTerms(ctx);
  const workDate = next.workDate ?? booking?.date ?? next.date;
  const projectId = booking?.projectId ?? next.projectId;
  const [project] = await peekRowsUnchecked(ctx, projects, { id: projectId ?? [] });
  const charge = {
    chargeCents: next.chargeCents,
    commissionRate: next.commissionRate ?? project?.commissionRate ?? terms.commissionRate,
    minimumCommissionCents: next.minimumCommissionCents ?? terms.minimumCommissionCents,
  };

  const sharers: Omit<Member, keyof Share>[] = [];
  for (const [index, line] of next.lines.entries()) {
    const field = `lines.${index}.userId`;
    const payee = await loadPayee(ctx, line.userId, field);
    const own = included.filter(({ travellerId }) => travellerId === payee.id);
    const job = { bookingId: next.expensesOnly ? (own[0]?.bookingId ?? null) : bookingId, projectId };
    const hired = { ...line, contractType: line.contractType ?? (await contractTypeOf(ctx, payee.id, job)) };
    sharers.push({
      line: hired,
      payee,
      share: line.share,
      commissionRate: payee.commissionRate,
      exemptCents: sum(own.map(({ exemptCents }) => exemptCents)),
      taxableCents: sum(own.map(({ taxableCents }) => taxableCents)),
      work: await workOn(ctx, hired, payee, { ...job, concept: next.concept, workDate, field }),
    });
  }

  await checkPurchases(ctx, next, ownId);
  const fundRate = project ? (next.fundRate ?? project.fundRate) : null;
  const fundCents = fundOn(charge, fundRate ?? 0);
  const otherCosts = fundCents + sum(next.costs.map(({ amountCents }) => amountCents));
  const { shares, ...totals } = next.expensesOnly
    ? fundExpenses(terms, workDate, sharers)
    : { ...divideCharge(terms, workDate, charge, sharers, otherCosts), fundedCents: 0 };
  const members = sharers.map((sharer, index) => ({ ...sharer, ...(shares[index] as Share) }));
  return {
    members,
    trips: included,
    values: {
      ...charge,
      ...totals,
      fundRate,
      fundCents,
      workDate,
      bookingId,
      projectId,
      lines: members.map(toLine),
      trips: included.map(({ id, totalCents }) => ({ tripId: id, totalCents })),
    },
  };
}
