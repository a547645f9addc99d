import { sql } from 'kysely';
import { totalPaid } from '@modules/payments';
import { purchases, type Purchase } from '@modules/purchases';
import { conflict, refuseIfAny } from '@platform/domain/errors';
import { MAX_CHILD_ROWS } from '@platform/domain/limits';
import type { Cents } from '@platform/domain/numbers';
import type { Row } from '@platform/domain/resource';
import type { Context } from '@platform/server/context';
import { fetchRows, getRowsUnchecked, selectRows } from '@platform/server/crud/get-rows';
import { countRows } from '@platform/server/crud/read-records';
import { allOf, isOneOf } from '@platform/server/crud/scope';
import type { Predicate } from '@platform/server/db/tables';
import type { Payable, PayablePurchase } from '../domain/payable';
import { transfers } from '../resource';
import { ibanProblem } from './iban-problem';
import { canWriteName } from './sepa-xml';

const inPendingFile = (column: string): Predicate => sql`${sql.ref(column)} in (
  select line."purchaseId" from transfers_purchases as line join transfers on transfers.id = line."parentId"
  where transfers.status = 'pending')`;

/** Each with the name and the IBAN of whoever is owed it: the member who paid it, or else the supplier. */
export async function withCreditors(ctx: Context, bills: Purchase[]): Promise<PayablePurchase[]> {
  const load = (table: 'users' | 'contacts', ids: (number | null)[]) =>
    ctx.db.selectFrom(table).select(['id', 'label', 'iban']).where(isOneOf('id', ids)).execute();
  const people = await load(
    'users',
    bills.flatMap(({ paidById, freelancerId }) => [paidById, freelancerId]),
  );
  const suppliers = await load(
    'contacts',
    bills.map(({ supplierId }) => supplierId),
  );
  const filed = await getRowsUnchecked(
    ctx,
    purchases,
    allOf([
      isOneOf(
        'id',
        bills.map(({ id }) => id),
      ),
      inPendingFile('id'),
    ]),
  );
  return bills.map(
    ({ id, date, dueDate, paidById, freelancerId, supplierId, supplierCode, concept, outstandingCents }) => {
      const payee = paidById
        ? people.find((each) => each.id === paidById)
        : suppliers.find((each) => each.id === supplierId);
      const name = payee?.label ?? '';
      const iban = payee?.iban ?? people.find((each) => each.id === freelancerId)?.iban ?? null;
      const obstacles = [
        filed.some((each) => each.id === id) && 'transfer_already_included',
        outstandingCents === 0 && 'transfer_nothing_to_pay',
        !canWriteName(name) && 'transfer_name_unwritable',
      ] as const;
      const obstacle = obstacles.find((each) => each !== false) ?? ibanProblem(iban);
      return {
        id,
        name,
        iban,
        obstacle,
        dueDate: dueDate ?? date,
        concept: supplierCode ?? concept,
        amountCents: outstandingCents,
      };
    },
  );
}

export async function listPayablePurchases(
  ctx: Context,
): Promise<Pick<Payable, 'purchases' | 'purchaseTotal'>> {
  const waiting = sql<boolean>`"outstandingCents" <> 0 and not ${inPendingFile('purchases.id')}`;
  const earliest = selectRows(ctx, purchases)
    .where(waiting)
    .orderBy(sql`coalesce("dueDate", date)`)
    .orderBy('id')
    .limit(MAX_CHILD_ROWS);
  return {
    purchases: await withCreditors(ctx, await fetchRows(ctx, purchases, earliest)),
    purchaseTotal: await countRows(ctx, purchases, waiting),
  };
}

export async function refuseIfFiled(ctx: Context, { id }: Purchase): Promise<void> {
  if ((await countRows(ctx, purchases, allOf([isOneOf('id', [id]), inPendingFile('id')]))) > 0)
    throw conflict('purchase_in_bank_file');
}

/** The rows of a new file. A credit note goes in only beside invoices of that supplier that cover it. */
export async function purchaseRowsFor(
  ctx: Context,
  chosen: { purchaseId: number }[],
): Promise<Row<typeof transfers>['purchases']> {
  const ids = chosen.map(({ purchaseId }) => purchaseId);
  const bills = await withCreditors(ctx, await getRowsUnchecked(ctx, purchases, { id: ids }));
  const netOf = ({ iban, name }: PayablePurchase): Cents =>
    totalPaid(bills.filter((each) => each.iban === iban && each.name === name));
  refuseIfAny(
    Object.fromEntries(
      bills.flatMap((bill) => {
        const problem = bill.obstacle ?? (netOf(bill) < 0 ? 'transfer_nothing_to_pay' : null);
        return problem ? [[`purchases.${ids.indexOf(bill.id)}.purchaseId`, problem]] : [];
      }),
    ),
  );
  return bills.map(({ id, name, iban, concept, amountCents }) => ({
    purchaseId: id,
    name,
    iban: iban ?? '',
    concept,
    amountCents,
  }));
}
