import { sql, type RawBuilder } from 'kysely';
import { totalPaid } from '@modules/payments';
import {
  incomingCents,
  loadPayments,
  removePayment,
  type BankRecord,
  type Payment,
} from '@modules/payments/server';
import { groupBy } from '@platform/domain/group-by';
import type { Cents } from '@platform/domain/numbers';
import { recordPath, type Row } from '@platform/domain/resource';
import { optionLabel } from '@platform/domain/texts';
import type { BaseContext, Context } from '@platform/server/context';
import { getRowsUnchecked, peekRowsUnchecked } from '@platform/server/crud/get-rows';
import { isOneOf } from '@platform/server/crud/scope';
import { changeRow } from '@platform/server/crud/write-rows';
import type { Predicate } from '@platform/server/db/tables';
import { translator } from '@platform/server/texts';
import { bankMovements } from '../resources/bank-movements';
import { bankRules } from '../resources/bank-rules';

export type Movement = Row<typeof bankMovements>;

export const unmatchedStatusOf = ({ amountCents }: Pick<Movement, 'amountCents'>): Movement['status'] =>
  amountCents > 0 ? 'pending' : 'outgoing';

/** What is still to be matched of a movement that has been through `withPayments`. */
export const leftOf = ({
  amountCents,
  payments,
  matches,
}: Pick<Movement, 'amountCents' | 'payments' | 'matches'>): Cents =>
  amountCents - totalPaid([...payments, ...matches]);

export async function describePayments(
  ctx: BaseContext,
  where: Predicate,
): Promise<(Payment & { label: string | null })[]> {
  const labelIn = (table: string, key: string): RawBuilder<unknown> =>
    sql`(select label from ${sql.table(table)} where id = ${sql.ref(`payments.${key}`)})`;
  const label = sql<string | null>`coalesce(${sql.join([
    labelIn('invoices', 'invoiceId'),
    labelIn('purchases', 'purchaseId'),
    labelIn('payrolls', 'payrollId'),
    labelIn('advances', 'advanceId'),
    labelIn('contacts', 'contactId'),
  ])})`;
  return ctx.db
    .selectFrom('payments')
    .selectAll()
    .select(label.as('label'))
    .where(where)
    .orderBy('id')
    .execute();
}

export async function withPayments(ctx: BaseContext, movements: Movement[]): Promise<Movement[]> {
  const t = translator(ctx.locale);
  const all = await describePayments(
    ctx,
    isOneOf(
      'bankMovementId',
      movements.map(({ id }) => id),
    ),
  );
  const linked = groupBy(all, ({ bankMovementId }) => bankMovementId);
  return movements.map((movement) => ({
    ...movement,
    payments: (linked.get(movement.id) ?? []).flatMap(({ invoiceId, amountCents }) =>
      invoiceId ? { invoiceId, amountCents } : [],
    ),
    matches: (linked.get(movement.id) ?? [])
      .filter(({ invoiceId }) => !invoiceId)
      .map((payment) => ({
        concept: payment.label ?? optionLabel(t, bankRules.name, 'category', payment.category ?? ''),
        amountCents: incomingCents(payment),
      })),
  }));
}

export async function loadMovementOf(
  ctx: BaseContext,
  { bankMovementId: id }: Payment,
): Promise<BankRecord | undefined> {
  if (!id) return undefined;
  const [movement] = await peekRowsUnchecked(ctx, bankMovements, { id });
  return (
    movement && {
      iban: movement.iban,
      concept: movement.description ?? movement.label,
      path: recordPath(bankMovements, id),
    }
  );
}

/** The money of a payment taken off its document still moved in the bank, so it waits to be matched again. */
export async function releaseMovement(ctx: Context, { bankMovementId }: Payment): Promise<void> {
  const [movement] = await getRowsUnchecked(ctx, bankMovements, {
    id: bankMovementId,
    status: ['confirmed', 'ignored'],
  });
  if (!movement) return;
  await changeRow(ctx, bankMovements, movement, { status: unmatchedStatusOf(movement) }, 'reopen');
  // What was left over depended on the payment that has gone.
  for (const payment of await loadPayments(ctx, 'bankMovementId', movement.id))
    if (payment.fromBank && (payment.contactId || payment.category)) await removePayment(ctx, payment);
}
