import { allResources } from '@platform/domain/registry';
import type { Resource } from '@platform/domain/resource';
import type { Context } from '@platform/server/context';
import { getRows } from '@platform/server/crud/get-rows';
import type { Booking, RemainingRecord } from '../resource';

const papersOfBookings = (): Resource[] =>
  allResources().filter(({ path, fields }) => path && fields.bookingId && !fields.bookingId.computed);

/** Says what is left of each cancelled booking, as far as the reader may see it. */
export async function attachRemainingRecords(ctx: Context, records: Booking[]): Promise<void> {
  const remaining = new Map<unknown, RemainingRecord[]>(
    records.filter(({ status }) => status === 'cancelled').map(({ id }) => [id, []]),
  );
  for (const resource of remaining.size > 0 ? papersOfBookings() : []) {
    for (const { id, label, status, bookingId } of await getRows(ctx, resource, {
      bookingId: [...remaining.keys()],
    })) {
      remaining
        .get(bookingId)
        ?.push({ resource: resource.name, id, label, status: typeof status === 'string' ? status : null });
    }
  }
  for (const record of records) record.remaining = remaining.get(record.id) ?? null;
}
