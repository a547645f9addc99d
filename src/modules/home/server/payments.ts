import { sql, type RawBuilder } from 'kysely';
import { invoices } from '@modules/invoices';
import type { Day } from '@platform/domain/dates';
import type { Context } from '@platform/server/context';
import { readScope } from '@platform/server/crud/scope';
import { PAYMENTS_PAGE_SIZE, type Payments } from '../domain/homepage';

/** The `from` and `where` of the payments on invoices that the reader may see. A refund is a negative one. */
export const paymentsBetween = ({ actor }: Context, from: Day, to: Day): RawBuilder<unknown> =>
  sql`from payments as payment join invoices on invoices.id = payment."invoiceId"
    where payment.date between ${from} and ${to} and ${readScope(actor.ability, invoices)}`;

/** The list behind "collected": the list of invoices goes by the date of issue, not by that of payment. */
export async function readPayments(ctx: Context, from: Day, to: Day, page: number): Promise<Payments> {
  const source = paymentsBetween(ctx, from, to);
  const totals = await sql<Omit<Payments, 'rows'>>`
    select count(*) as count, coalesce(sum(payment."amountCents"), 0) as cents ${source}`.execute(ctx.db);
  const { rows } = await sql<Payments['rows'][number]>`
    select invoices.id as "invoiceId", invoices.code, payment.date, payment."amountCents",
      (select count(*) from payments as earlier
        where earlier."invoiceId" = payment."invoiceId" and earlier.id < payment.id) as position,
      (select label from contacts where contacts.id = invoices."producerId") as producer
    ${source}
    order by payment.date desc, payment."invoiceId" desc, payment.id desc
    limit ${PAYMENTS_PAGE_SIZE} offset ${(page - 1) * PAYMENTS_PAGE_SIZE}`.execute(ctx.db);
  return { count: 0, cents: 0, ...totals.rows[0], rows };
}
