import { hasCancelledBooking } from '@modules/bookings/server';
import type { Day } from '@platform/domain/dates';
import type { BaseContext } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { changeRow } from '@platform/server/crud/write-rows';
import { contracts } from '../resource';

/** A settled contract cannot be unlinked, deleted or annulled. The draft of a cancelled job must still be able to go. */
export async function markContractsSettled(
  ctx: BaseContext,
  bookingId: number | null,
  settled: boolean,
): Promise<void> {
  const isCancelled = await hasCancelledBooking(ctx, { bookingId });
  for (const contract of await getRowsUnchecked(ctx, contracts, { bookingId: bookingId ?? [] }))
    if (!(settled && isCancelled && contract.status === 'draft'))
      await changeRow(ctx, contracts, contract, { settled });
}

/** For `registrations`, which keeps this date in step with its own record. */
export async function setRegisteredOn(ctx: BaseContext, id: number, registeredOn: Day | null): Promise<void> {
  for (const contract of await getRowsUnchecked(ctx, contracts, { id }))
    if (contract.registeredOn !== registeredOn)
      await changeRow(ctx, contracts, contract, { registeredOn }, 'register');
}
