/** The link between a movement and the payments that it recorded on invoices. */
import { sum } from '@domain/numbers';
import type { Row } from '@domain/resource';
import { bankMovements } from '@domain/resources/bills/bank-movements';
import type { BaseContext } from '@server/context';
import { loadRows } from '@server/crud/load-rows';
import { changeRow } from '@server/crud/write-rows';

export type Movement = Row<typeof bankMovements>;

/** Members read their projects' invoices, so a payment points at the movement and does not quote the bank's text. */
export const referenceOf = (movement: Movement): string => `N43-${movement.id}`;

export const recordedCents = ({ payments }: Pick<Movement, 'payments'>): number =>
  sum(payments.map(({ amountCents }) => amountCents));

/** The money of a payment taken off its invoice is still in the bank, so it waits to be confirmed again. */
export async function releasePayment(
  ctx: BaseContext,
  invoiceId: number,
  { reference, amountCents }: { reference: string | null; amountCents: number },
): Promise<void> {
  const id = /^N43-(\d{1,9})$/.exec(reference ?? '')?.[1];
  const [movement] = id ? await loadRows(ctx, bankMovements, { id: Number(id) }) : [];
  const share = movement?.payments.find(
    (each) => each.invoiceId === invoiceId && each.amountCents === amountCents,
  );
  if (!movement || !share) return;
  const payments = movement.payments.filter((each) => each !== share);
  await changeRow(ctx, bankMovements, movement, { status: 'pending', payments }, 'reopen');
}
