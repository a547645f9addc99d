import { users } from '@modules/users';
import { conflict, invalid } from '@platform/domain/errors';
import type { Context } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import type { Booking } from '../resource';

/** What a booking needs before its papers can be drafted. */
export async function checkConfirmable(
  ctx: Context,
  { lineup, chargeCents, producerId }: Booking,
  toHire = lineup,
): Promise<void> {
  if (lineup.length === 0) throw conflict('lineup_empty');
  if (chargeCents && !producerId) throw invalid({ producerId: 'producer_to_invoice' });
  const people = await getRowsUnchecked(ctx, users, { id: toHire.map(({ userId }) => userId) });
  const inactive = people.find(({ status }) => status !== 'active');
  if (inactive) throw conflict('lineup_not_active', { name: inactive.label });
}
