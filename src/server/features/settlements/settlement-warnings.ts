import { AppError } from '@domain/errors';
import { formatMoney } from '@domain/numbers';
import { recordPath, type Warning } from '@domain/resource';
import { invoices } from '@domain/resources/bills/invoices';
import { trips } from '@domain/resources/production/trips';
import { bookings } from '@domain/resources/projects/bookings';
import type { Context } from '@server/context';
import { findRows } from '@server/crud/load-rows';
import { calculateSettlement, type Settlement } from './prepare-settlement';
import { hasSameFigures } from './settlement-actions';

async function aboutDraft(ctx: Context, settlement: Settlement): Promise<Warning[]> {
  try {
    const calculation = await calculateSettlement(ctx, settlement, settlement.id);
    const notices = new Set(calculation.members.flatMap(({ pay }) => pay?.breakdown.notices ?? []));
    const codes = hasSameFigures(settlement, calculation) ? [...notices] : ['figures_outdated', ...notices];
    return codes.map((code) => ({ code }));
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    const [cause = error.errorCode] = Object.values(error.details.errors ?? {});
    return [{ code: 'settlement_blocked', params: { ...error.details.params, cause } }];
  }
}

/** A trip of the booking that is still unpaid would otherwise be forgotten. */
async function tripsLeftOut(ctx: Context, { bookingId, trips: included }: Settlement): Promise<Warning[]> {
  const open = bookingId ? await findRows(ctx, trips, { bookingId, status: ['submitted', 'approved'] }) : [];
  return open
    .filter(({ id }) => !included.some(({ tripId }) => tripId === id))
    .map(({ id, label }) => ({
      code: 'trip_left_out',
      params: { name: label },
      path: recordPath(trips, id),
    }));
}

/** Sharing out another amount than was agreed, or before it has come in, may be meant; it should not pass unseen. */
async function aboutBooking(ctx: Context, { bookingId, chargeCents }: Settlement): Promise<Warning[]> {
  const [booking] = bookingId ? await findRows(ctx, bookings, { id: bookingId }) : [];
  if (!booking) return [];
  const agreedCents = booking.chargeCents ?? chargeCents;
  const path = recordPath(bookings, booking.id);
  const billed = await findRows(ctx, invoices, { bookingId });
  const unpaid = billed.find(({ status, outstandingCents }) => status === 'draft' || outstandingCents > 0);
  return [
    ...(agreedCents === chargeCents
      ? []
      : [
          {
            code: 'charge_differs_from_booking',
            params: { charge: formatMoney(agreedCents, ctx.locale) },
            path,
          },
        ]),
    ...(unpaid ? [{ code: 'charge_not_collected', path: recordPath(invoices, unpaid.id) }] : []),
  ];
}

export async function settlementWarnings(ctx: Context, settlement: Settlement): Promise<Warning[]> {
  if (settlement.status === 'voided') return [];
  return [
    ...(settlement.status === 'draft'
      ? [...(await aboutDraft(ctx, settlement)), ...(await aboutBooking(ctx, settlement))]
      : []),
    ...(await tripsLeftOut(ctx, settlement)),
  ];
}
