import type { Identity } from '@platform/domain/ability';
import type { Cents } from '@platform/domain/numbers';
import type { Booking } from '../resource';

export interface BookingChange {
  before: Booking;
  after: Booking;
}

export const lineupIds = ({ lineup }: Pick<Booking, 'lineup'>): number[] =>
  lineup.map(({ userId }) => userId);

/** The line-up, and whoever asked for the booking. */
export const peopleOn = (booking: Booking): (number | null)[] => [
  booking.requestedById,
  ...lineupIds(booking),
];

export function lineupChanges({
  before,
  after,
}: BookingChange): Record<'joined' | 'left' | 'stayed', number[]> {
  const [was, is] = [lineupIds(before), lineupIds(after)];
  return {
    joined: is.filter((id) => !was.includes(id)),
    left: was.filter((id) => !is.includes(id)),
    stayed: is.filter((id) => was.includes(id)),
  };
}

/** Of those who read a booking, only someone who is just on its route sheet does not. */
export const readsFeeOf = (
  { id, role, projectIds }: Identity,
  booking: Pick<Booking, 'projectId' | 'lineup'>,
): boolean => role !== 'user' || projectIds.includes(booking.projectId) || lineupIds(booking).includes(id);

/** The amount to invoice and to share out. It is null for a cancelled job until someone says what is due. */
export const feeOf = ({ status, chargeCents, dueCents }: Booking): Cents | null =>
  status === 'cancelled' ? dueCents : (chargeCents ?? 0);
