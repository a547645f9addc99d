/** The invoices and purchases that count, as the returns read them. Nothing here checks access. */
import { sql } from 'kysely';
import { contacts } from '@modules/contacts';
import { accrualDayOf, invoices, ISSUED, type Customer, type VatGroup } from '@modules/invoices';
import type { Invoice } from '@modules/invoices/server';
import { BOOKED, bookedOn, purchases, type Purchase } from '@modules/purchases';
import { users } from '@modules/users';
import { withKeptIdentity, type User } from '@modules/users/server';
import { recordPath, type Resource, type Row } from '@platform/domain/resource';
import type { BaseContext } from '@platform/server/context';
import { fetchRows, peekRowsUnchecked, selectRows } from '@platform/server/crud/get-rows';
import { allOf, isOneOf } from '@platform/server/crud/scope';
import { inBatches } from '@platform/server/crud/storage';
import type { Predicate } from '@platform/server/db/tables';
import type { Item } from '../domain/tax-return';

export interface Sale extends Pick<
  Invoice,
  | 'id'
  | 'series'
  | 'listedOn'
  | 'serviceDate'
  | 'countsOn'
  | 'correctsId'
  | 'correctionCause'
  | 'retentionCents'
  | 'producerId'
> {
  code: string;
  customer: Customer;
  vatBreakdown: VatGroup[];
}

export async function loadSales(ctx: BaseContext, where: Predicate): Promise<Sale[]> {
  const { rows } = await sql<
    Omit<Sale, 'customer' | 'vatBreakdown'> & Record<'customer' | 'vatBreakdown', string>
  >`
    select id, code, series, "listedOn", "serviceDate", "correctsId", "correctionCause", "retentionCents",
      "countsOn", "producerId", customer, "vatBreakdown"
    from invoices i where ${isOneOf('status', ISSUED)} and ${where} order by "listedOn", id`.execute(ctx.db);
  return rows.map((row) => ({
    ...row,
    customer: JSON.parse(row.customer) as Customer,
    vatBreakdown: JSON.parse(row.vatBreakdown) as VatGroup[],
  }));
}

export type Bill = Purchase & { supplier?: Row<typeof contacts> };

export async function loadById<R extends Resource>(
  ctx: BaseContext,
  resource: R,
  ids: (number | null)[],
): Promise<Map<number | null, Row<R>>> {
  const found = new Map<number | null, Row<R>>();
  for (const batch of inBatches([...new Set(ids)].filter(Boolean), 500))
    for (const row of await peekRowsUnchecked(ctx, resource, { id: batch })) found.set(row.id, row);
  return found;
}

export async function loadBills(ctx: BaseContext, where: Predicate): Promise<Bill[]> {
  const query = selectRows(ctx, purchases).where(allOf([isOneOf('status', BOOKED), where]));
  const rows = await fetchRows(ctx, purchases, query.orderBy(sql`coalesce("receivedOn", date), id`));
  const suppliers = await loadById(
    ctx,
    contacts,
    rows.map(({ supplierId }) => supplierId),
  );
  return rows.map((row) => ({ ...row, supplier: suppliers.get(row.supplierId) }));
}

type Origin = Pick<Item, 'path' | 'label' | 'day' | 'partyId' | 'name' | 'taxId'>;

export const saleOrigin = (sale: Sale): Origin => ({
  path: recordPath(invoices, sale.id),
  label: sale.code,
  day: accrualDayOf(sale),
  partyId: `contacts/${sale.producerId}`,
  name: sale.customer.name,
  taxId: sale.customer.taxId,
});

export const billOrigin = (bill: Bill): Origin => ({
  path: recordPath(purchases, bill.id),
  label: bill.label,
  day: bookedOn(bill),
  partyId: bill.supplierId ? `contacts/${bill.supplierId}` : null,
  name: bill.supplier?.name ?? '',
});

/** Group 2 of the chart holds what the organisation keeps for years. */
export const isInvestment = ({ expenseAccount }: Bill): boolean => expenseAccount?.startsWith('2') ?? false;

/** With the details that are kept of anyone who has been anonymised. */
export async function loadPeople(ctx: BaseContext, ids: number[]): Promise<Map<number | null, User>> {
  const people = await loadById(ctx, users, ids);
  for (const [id, person] of people) people.set(id, await withKeptIdentity(ctx, person));
  return people;
}
