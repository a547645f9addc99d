import type { Row } from '@platform/domain/resource';
import type { BaseContext } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { changeRow } from '@platform/server/crud/write-rows';
import { trips } from '../resource';

export async function markTripsSettled(
  ctx: BaseContext,
  settled: Row<typeof trips>[],
  settlementId: number,
): Promise<void> {
  for (const trip of settled) await changeRow(ctx, trips, trip, { status: 'settled', settlementId });
}

/** Frees the trips of a voided settlement, so that another can take them. */
export async function releaseTrips(ctx: BaseContext, settlementId: number): Promise<void> {
  for (const trip of await getRowsUnchecked(ctx, trips, { settlementId }))
    await changeRow(ctx, trips, trip, { status: 'approved', settlementId: null });
}
