import { loadPaymentsBy, type Payment } from '@modules/payments/server';
import { sum, type Cents } from '@platform/domain/numbers';
import type { Row } from '@platform/domain/resource';
import type { BaseContext } from '@platform/server/context';
import { getRowUnchecked } from '@platform/server/crud/get-rows';
import { changeRow } from '@platform/server/crud/write-rows';
import { bankMovements } from '../resources/bank-movements';

export type Movement = Row<typeof bankMovements>;

export const totalOf = (payments: readonly { amountCents: Cents }[]): number =>
  sum(payments.map(({ amountCents }) => amountCents));

export async function withPayments(ctx: BaseContext, movements: Movement[]): Promise<Movement[]> {
  const linked = await loadPaymentsBy(ctx, 'bankMovementId', movements);
  return movements.map((movement) => ({
    ...movement,
    payments: (linked.get(movement.id) ?? []).flatMap(({ invoiceId, amountCents }) =>
      invoiceId ? { invoiceId, amountCents } : [],
    ),
  }));
}

/** The money of a payment taken off its invoice is still in the bank, so it waits to be confirmed again. */
export async function releaseMovement(ctx: BaseContext, { bankMovementId }: Payment): Promise<void> {
  if (!bankMovementId) return;
  const movement = await getRowUnchecked(ctx, bankMovements, bankMovementId);
  if (movement.status !== 'pending')
    await changeRow(ctx, bankMovements, movement, { status: 'pending' }, 'reopen');
}
