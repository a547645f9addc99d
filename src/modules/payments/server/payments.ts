/** The only writers of `payments`. They check no access: call them in a transaction that has locked the document. */
import { invalid } from '@platform/domain/errors';
import { groupBy } from '@platform/domain/group-by';
import { formatMoney, type Cents } from '@platform/domain/numbers';
import type { BaseContext, Context } from '@platform/server/context';
import { preparedByIds } from '@platform/server/db/prepared';
import { emit } from '@platform/server/events';
import { today } from '@platform/server/settings/settings';
import { amountProblem } from '../domain/payment-fields';
import { paymentMatched, paymentRecorded, paymentUndone } from './events';
import type { NewPayment, Payment } from './payment';

const queryBy = (key: keyof Payment) =>
  preparedByIds<Payment>(({ db }, isAmongIds) =>
    db.selectFrom('payments').selectAll().where(isAmongIds(key)).orderBy(key).orderBy('id'),
  );

const QUERIES = {
  invoiceId: queryBy('invoiceId'),
  payrollId: queryBy('payrollId'),
  purchaseId: queryBy('purchaseId'),
  advanceId: queryBy('advanceId'),
  contactId: queryBy('contactId'),
  transferId: queryBy('transferId'),
  withId: queryBy('withId'),
  id: queryBy('id'),
  bankMovementId: queryBy('bankMovementId'),
};

type Key = keyof typeof QUERIES;

/** In the order in which they were recorded. */
export const loadPayments = (ctx: BaseContext, key: Key, id: number): Promise<Payment[]> =>
  QUERIES[key](ctx, [id]);

/** The payments of many records in one query, by the record's id. */
export async function loadPaymentsBy(
  ctx: BaseContext,
  key: Key,
  records: readonly { id: number }[],
): Promise<Map<number | null, Payment[]>> {
  const ids = records.map(({ id }) => id);
  return groupBy(ids.length > 0 ? await QUERIES[key](ctx, ids) : [], (payment) => payment[key]);
}

export async function addPayment(ctx: BaseContext, values: NewPayment): Promise<Payment> {
  const payment = await ctx.db.insertInto('payments').values(values).returningAll().executeTakeFirstOrThrow();
  await emit(ctx, paymentRecorded, payment);
  return payment;
}

/** Refuses an amount that the balance has no room for, and a day that has not come. */
export async function checkPayment(
  ctx: BaseContext,
  { amountCents, date }: NewPayment,
  outstandingCents: Cents,
): Promise<void> {
  const problem = amountProblem(amountCents, outstandingCents);
  if (problem) throw invalid({ amountCents: problem }, { amount: formatMoney(outstandingCents, ctx.locale) });
  if (date > (await today(ctx))) throw invalid({ date: 'in_the_future' });
}

export async function removePayment(ctx: Context, payment: Payment): Promise<void> {
  for (const dependant of await loadPayments(ctx, 'withId', payment.id)) await removePayment(ctx, dependant);
  await ctx.db.deleteFrom('payments').where('id', '=', payment.id).execute();
  await emit(ctx, paymentUndone, payment);
}

export async function setBankMovement(
  ctx: BaseContext,
  { id }: Pick<Payment, 'id'>,
  bankMovementId: number | null,
): Promise<void> {
  const changed = await ctx.db
    .updateTable('payments')
    .set({ bankMovementId })
    .where('id', '=', id)
    .returningAll()
    .execute();
  for (const payment of changed) await emit(ctx, paymentMatched, payment);
}
