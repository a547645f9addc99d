/** The only writers of `payments`. They check no access: call them in a transaction that has locked the document. */
import { groupBy } from '@platform/domain/group-by';
import type { BaseContext, Context } from '@platform/server/context';
import { preparedByIds } from '@platform/server/db/prepared';
import { emit } from '@platform/server/events';
import { paymentRecorded, paymentUndone } from './events';
import type { NewPayment, Payment } from './payment';

const queryBy = (key: keyof Payment) =>
  preparedByIds<Payment>(({ db }, isAmongIds) =>
    db.selectFrom('payments').selectAll().where(isAmongIds(key)).orderBy(key).orderBy('id'),
  );

const QUERIES = {
  invoiceId: queryBy('invoiceId'),
  payrollId: queryBy('payrollId'),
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

export async function addPayment(ctx: Context, values: NewPayment): Promise<void> {
  const payment = await ctx.db.insertInto('payments').values(values).returningAll().executeTakeFirstOrThrow();
  await emit(ctx, paymentRecorded, payment);
}

export async function removePayment(ctx: Context, payment: Payment): Promise<void> {
  await ctx.db.deleteFrom('payments').where('id', '=', payment.id).execute();
  await emit(ctx, paymentUndone, payment);
}

export async function setBankMovement(
  ctx: BaseContext,
  { id }: Pick<Payment, 'id'>,
  bankMovementId: number | null,
): Promise<void> {
  await ctx.db.updateTable('payments').set({ bankMovementId }).where('id', '=', id).execute();
}
