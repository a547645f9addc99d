import type { Booking } from '@modules/bookings';
import type { BaseContext } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { allOf, anyOf, isOneOf } from '@platform/server/crud/scope';
import { coversDay, STANDING_TYPES } from '../domain/coverage';
import { contracts } from '../resource';
import type { Contract } from './prepare-contract';

const staffOf = ({ lineup }: Booking): number[] =>
  lineup.filter(({ contractType }) => STANDING_TYPES.includes(contractType)).map(({ userId }) => userId);

/** Returns, for any of these bookings, the contract under which each person works that day: its own, or a standing one. */
export async function loadCoveringContracts(
  ctx: BaseContext,
  all: Booking[],
): Promise<(booking: Booking) => Map<number, Contract>> {
  const standing = allOf([
    isOneOf('professionalId', [...new Set(all.flatMap(staffOf))]),
    isOneOf('contractType', STANDING_TYPES),
  ]);
  const own = isOneOf(
    'bookingId',
    all.map(({ id }) => id),
  );
  const found = await getRowsUnchecked(ctx, contracts, anyOf([own, standing]));

  return (booking) => {
    const staff = staffOf(booking);
    const isOwn = ({ bookingId }: Contract): boolean => bookingId === booking.id;
    const isStanding = ({ professionalId, contractType }: Contract): boolean =>
      staff.includes(professionalId) && STANDING_TYPES.includes(contractType);
    // The last entry for a person stays: the booking's own over a standing one, and a signed one over a draft.
    const rank = (contract: Contract): number =>
      Number(isOwn(contract)) * 2 + Number(contract.status === 'signed');
    return new Map(
      found
        .filter((contract) => isOwn(contract) || isStanding(contract))
        .filter((contract) => contract.status !== 'annulled' && coversDay(contract, booking.date))
        .sort((a, b) => rank(a) - rank(b))
        .map((contract) => [contract.professionalId, contract]),
    );
  };
}

export const contractsByPerson = async (ctx: BaseContext, booking: Booking): Promise<Map<number, Contract>> =>
  (await loadCoveringContracts(ctx, [booking]))(booking);

export async function placesWithoutContract(ctx: BaseContext, booking: Booking): Promise<Booking['lineup']> {
  const hired = await contractsByPerson(ctx, booking);
  return booking.lineup.filter(({ userId }) => !hired.has(userId));
}
