import { invalid } from '@platform/domain/errors';
import type { Cents } from '@platform/domain/numbers';
import type { Context } from '@platform/server/context';
import { changeRow } from '@platform/server/crud/write-rows';
import { emit } from '@platform/server/events';
import { bookings, type Booking } from '../resource';
import { announceToLineup, announceToOffice, announceToRequester } from './booking-notices';
import { bookingCancelled, bookingChanging, bookingDueChanged } from './events';

function checkDue({ chargeCents, producerId }: Booking, dueCents: Cents | null): void {
  if (!dueCents) return;
  if (dueCents > (chargeCents ?? 0)) throw invalid({ dueCents: 'due_above_charge' });
  if (!producerId) throw invalid({ dueCents: 'producer_to_invoice' });
}

export async function cancelBooking(
  ctx: Context,
  booking: Booking,
  input: Partial<Pick<Booking, 'cancelReason' | 'dueCents'>>,
  verb: 'cancel' | 'decline' | 'withdraw' = 'cancel',
): Promise<Booking> {
  checkDue(booking, input.dueCents ?? null);
  const cancelled = await changeRow(ctx, bookings, booking, { ...input, status: 'cancelled' }, verb);
  if (verb === 'withdraw') await announceToOffice(ctx, cancelled, 'withdrawn');
  // The line-up has not heard of a request.
  else if (booking.status === 'requested') announceToRequester(ctx, cancelled, 'declined');
  else await announceToLineup(ctx, cancelled, 'cancelled');
  await emit(ctx, bookingCancelled, cancelled);
  return cancelled;
}

export async function setDue(
  ctx: Context,
  before: Booking,
  { dueCents }: { dueCents: Cents },
): Promise<Booking> {
  checkDue(before, dueCents);
  await emit(ctx, bookingChanging, { next: { ...before, dueCents }, previous: before });
  const after = await changeRow(ctx, bookings, before, { dueCents }, 'set-due');
  await emit(ctx, bookingDueChanged, { before, after });
  return after;
}
