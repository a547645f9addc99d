import { sql } from 'kysely';
import type { PendingCredit, PendingCredits } from '@domain/banking/answers';
import { proposeMatches, type Credit, type OpenInvoice } from '@domain/banking/propose-matches';
import { addDays, daysBetween, type Day } from '@domain/dates';
import type { Customer } from '@domain/invoicing/party';
import { bankMovements } from '@domain/resources/bills/bank-movements';
import type { Context } from '@server/context';
import { fetchRows, selectRows } from '@server/crud/load-rows';
import { countRows } from '@server/crud/read-records';
import { isOneOf } from '@server/crud/scope';
import { recordedCents } from './movement-payments';

const CREDITS_AT_ONCE = 200;
/** How far apart the bank's date and the one typed by hand may lie, for what is likely one payment. */
const SAME_PAYMENT_DAYS = 5;

type TypedPayment = { id: number; code: string; date: Day; amountCents: number };

async function openInvoices(ctx: Context): Promise<OpenInvoice[]> {
  const { rows } = await sql<Omit<OpenInvoice, 'payerName' | 'payerTaxId'> & { customer: string }>`
    select id, code, date, "outstandingCents" as "dueCents", "producerId", customer
    from invoices where "outstandingCents" > 0 and status <> 'draft'`.execute(ctx.db);
  return rows.map(({ customer, ...invoice }) => {
    const { name, taxId } = JSON.parse(customer) as Customer;
    return { ...invoice, payerName: name, payerTaxId: taxId };
  });
}

/** Payments of these amounts, around these dates, that no confirmed movement accounts for. */
async function typedPayments(ctx: Context, credits: Credit[]): Promise<TypedPayment[]> {
  const [earliest] = credits.map(({ date }) => date).sort();
  if (!earliest) return [];
  const { rows } = await sql<TypedPayment>`
    select i.id, i.code, p.date, p."amountCents"
    from invoices_payments p join invoices i on i.id = p."parentId"
    where p.date >= ${addDays(earliest, -SAME_PAYMENT_DAYS)}
      and p."amountCents" in (${sql.join(credits.map(({ amountCents }) => amountCents))})
      and not exists (
        select 1 from bank_movements_payments b join bank_movements m on m.id = b."parentId"
        where b."invoiceId" = i.id and b."amountCents" = p."amountCents" and m.date = p.date)
    order by i.id`.execute(ctx.db);
  return rows;
}

const strength = ({ proposal }: PendingCredit): number => proposal?.clues.length ?? 0;

/** Proposals are worked out on each read, so they follow invoices issued, corrected or paid since the import. */
export async function listPendingCredits(ctx: Context): Promise<PendingCredits> {
  const isPending = isOneOf('status', ['pending']);
  const newest = selectRows(ctx, bankMovements)
    .where(isPending)
    .orderBy('date', 'desc')
    .orderBy('id', 'desc')
    .limit(CREDITS_AT_ONCE);
  const pending = (await fetchRows(ctx, bankMovements, newest)).reverse().map((movement) => ({
    ...movement,
    amountCents: movement.amountCents - recordedCents(movement),
  }));
  if (pending.length === 0) return { total: 0, credits: [] };
  const proposals = proposeMatches(pending, await openInvoices(ctx));
  const typed = await typedPayments(ctx, pending);
  const credits = pending.map(({ id, date, amountCents, description, payments }) => ({
    id,
    date,
    amountCents,
    description,
    recordedCents: recordedCents({ payments }),
    proposal: proposals.get(id) ?? null,
    alreadyPaid: typed
      .filter((paid) => paid.amountCents === amountCents)
      .filter((paid) => Math.abs(daysBetween(paid.date, date)) <= SAME_PAYMENT_DAYS)
      .map((paid) => ({ id: paid.id, code: paid.code })),
  }));
  return {
    total: await countRows(ctx, bankMovements, isPending),
    credits: credits.sort((a, b) => strength(b) - strength(a)),
  };
}
