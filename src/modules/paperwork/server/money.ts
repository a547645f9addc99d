import { feeOf, type Booking } from '@modules/bookings';
import { isUncollected, type Billing } from '@modules/invoices';
import { IN_FORCE, payrolls } from '@modules/payrolls';
import { settlements } from '@modules/settlements';
import { readBillings } from '@modules/settlements/server';
import { recordPath } from '@platform/domain/resource';
import type { Context } from '@platform/server/context';
import { getRows } from '@platform/server/crud/get-rows';
import type { MoneyStanding } from '../domain/money';

type Standing = Omit<MoneyStanding, 'bookingId' | 'label' | 'reached'>;

/** A guest in the line-up reads the booking, but not the invoices of a project that is not theirs. */
export const readsInvoicesOf = ({ actor }: Context, { projectId }: Booking): boolean =>
  actor.role !== 'user' || actor.projectIds.includes(projectId);

const MARKS: Partial<Record<Standing['stage'], MoneyStanding['reached']>> = {
  awaiting_producer: ['awaiting_producer'],
  collected: ['awaiting_producer', 'collected'],
  approved: ['approved'],
  paid: ['approved', 'paid'],
};

function beforeSettlement({ invoices, feeCents: chargeCents, invoicedCents, restCents }: Billing): Standing {
  if (invoicedCents === 0) return { stage: 'not_invoiced' };
  if (restCents > 0) return { stage: 'part_invoiced', invoicedCents, chargeCents };
  const owed = invoices.find(isUncollected);
  return owed
    ? { stage: 'awaiting_producer', day: owed.dueDate, remindedOn: owed.remindedOn ?? undefined }
    : { stage: 'collected' };
}

/** The actor's own pay for those of these bookings that have any for them. */
export async function moneyStandings(ctx: Context, all: Booking[]): Promise<MoneyStanding[]> {
  const me = ctx.actor.id;
  const bookingId = all.map(({ id }) => id);
  const billingOf = await readBillings(ctx, all);
  const settled = await getRows(ctx, settlements, { bookingId, status: IN_FORCE });
  const payslips = await getRows(ctx, payrolls, { bookingId, professionalId: me, status: IN_FORCE });

  function standingOf(booking: Booking): Standing | undefined {
    const settlement = settled.find((row) => row.bookingId === booking.id);
    if (settlement) {
      const line = settlement.lines.find(({ userId }) => userId === me);
      if (!line) return undefined;
      const payslip = payslips.find(({ id }) => id === line.payrollId);
      const { status, paidOn } = payslip ?? settlement;
      return {
        stage: status === 'paid' ? 'paid' : 'approved',
        day: paidOn,
        netCents: payslip?.netCents ?? line.netCents,
        isFreelance: line.contractType === 'freelance',
        path: payslip ? recordPath(payrolls, payslip.id) : recordPath(settlements, settlement.id),
      };
    }
    const pays = feeOf(booking) && booking.status !== 'requested';
    if (!pays || !booking.lineup.some(({ userId }) => userId === me)) return undefined;
    if (!readsInvoicesOf(ctx, booking)) return { stage: 'unsettled' };
    return beforeSettlement(billingOf(booking));
  }

  return all.flatMap((booking) => {
    const standing = standingOf(booking);
    if (!standing) return [];
    const stages = [beforeSettlement(billingOf(booking)).stage, standing.stage];
    const reached = [...new Set(stages.flatMap((stage) => MARKS[stage] ?? []))];
    return { bookingId: booking.id, label: booking.label, reached, ...standing };
  });
}
