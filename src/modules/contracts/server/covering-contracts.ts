import type { Booking } from '@modules/bookings';
import type { Row } from '@platform/domain/resource';
import type { BaseContext } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { allOf, anyOf, isOneOf } from '@platform/server/crud/scope';
import { coversDay, STANDING_TYPES } from '../domain/coverage';
import { contracts } from '../resource';

type Contract = Row<typeof contracts>;

/** The contract under which each person of the line-up works on that day: the booking's own, or a standing one. */
export async function contractsByPerson(
  ctx: BaseContext,
  { id, date, lineup }: Booking,
): Promise<Map<number, Contract>> {
  const staff = lineup.filter(({ contractType }) => STANDING_TYPES.includes(contractType));
  const standing = allOf([
    isOneOf(
      'professionalId',
      staff.map(({ userId }) => userId),
    ),
    isOneOf('contractType', STANDING_TYPES),
  ]);
  const found = await getRowsUnchecked(ctx, contracts, anyOf([isOneOf('bookingId', [id]), standing]));
  // The last entry for a person stays: the booking's own over a standing one, and a signed one over a draft.
  const rank = (contract: Contract): number =>
    Number(contract.bookingId === id) * 2 + Number(contract.status === 'signed');
  return new Map(
    found
      .filter((contract) => contract.status !== 'annulled' && coversDay(contract, date))
      .sort((a, b) => rank(a) - rank(b))
      .map((contract) => [contract.professionalId, contract]),
  );
}

export async function placesWithoutContract(ctx: BaseContext, booking: Booking): Promise<Booking['lineup']> {
  const hired = await contractsByPerson(ctx, booking);
  return booking.lineup.filter(({ userId }) => !hired.has(userId));
}
