import type { BaseContext } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { changeRow } from '@platform/server/crud/write-rows';
import { contracts } from '../resource';

/** A settled contract can be neither unlinked nor deleted. */
export async function markContractsSettled(
  ctx: BaseContext,
  bookingId: number | null,
  settled: boolean,
): Promise<void> {
  for (const contract of await getRowsUnchecked(ctx, contracts, { bookingId: bookingId ?? [] }))
    await changeRow(ctx, contracts, contract, { settled });
}
