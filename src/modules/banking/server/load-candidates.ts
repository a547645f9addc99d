import { sql } from 'kysely';
import type { Customer } from '@modules/invoices';
import { loadOpeningDay } from '@modules/opening/server';
import { groupBy } from '@platform/domain/group-by';
import type { BaseContext } from '@platform/server/context';
import { isOneOf } from '@platform/server/crud/scope';
import type { Candidate, Credit } from '../domain/match-evidence';
import { invoiceNumbersIn } from '../domain/quoted-codes';
import type { TypedPayment } from '../domain/typed-payments';

type Stored = Omit<Candidate, 'payerName' | 'payerTaxId' | 'typed'> & { customer: string };

/** The invoices that these credits may be about: those that are owed, may be quoted, or have an equal typed payment. */
export async function loadCandidates(ctx: BaseContext, credits: Credit[]): Promise<Candidate[]> {
  const numbers = new Set(credits.flatMap(({ description }) => invoiceNumbersIn(description ?? '')));
  const amounts = new Set(credits.map(({ amountCents }) => amountCents));
  const isTyped = sql`"bankMovementId" is null and payments.date > ${(await loadOpeningDay(ctx)) ?? ''}`;
  // An invoice issued elsewhere has a code of any form, and no number.
  const isCandidate = sql`status <> 'draft' and "correctsId" is null and (
    "outstandingCents" > 0 or number is null or ${isOneOf('number', [...numbers])} or invoices.id in (
      select "invoiceId" from payments where ${isTyped} and ${isOneOf('amountCents', [...amounts])}))`;
  const { rows } = await sql<Stored>`
    select id, code, date, "outstandingCents" as "dueCents", "producerId", customer
    from invoices where ${isCandidate}`.execute(ctx.db);
  const typed = await sql<TypedPayment & { invoiceId: number }>`
    select id, "invoiceId", date, "amountCents" from payments
    where ${isTyped} and "invoiceId" in (select id from invoices where ${isCandidate})
    order by id`.execute(ctx.db);
  const typedOn = groupBy(typed.rows, ({ invoiceId }) => invoiceId);
  return rows.map(({ customer, ...invoice }) => {
    const { name, taxId } = JSON.parse(customer) as Customer;
    return { ...invoice, payerName: name, payerTaxId: taxId, typed: typedOn.get(invoice.id) };
  });
}
