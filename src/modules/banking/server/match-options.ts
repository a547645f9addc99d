import { sql } from 'kysely';
import { loadOpeningDay } from '@modules/opening/server';
import { totalPaid, type Category } from '@modules/payments';
import { incomingCents } from '@modules/payments/server';
import { payrolls } from '@modules/payrolls';
import { purchases } from '@modules/purchases';
import { transfers } from '@modules/transfers';
import { listPayable } from '@modules/transfers/server';
import { addDays, type Day } from '@platform/domain/dates';
import { groupBy } from '@platform/domain/group-by';
import type { Period } from '@platform/domain/quarters';
import type { Resource } from '@platform/domain/resource';
import { optionLabel } from '@platform/domain/texts';
import type { Context } from '@platform/server/context';
import { fetchRows, getRows, selectRows } from '@platform/server/crud/get-rows';
import { countRows, present } from '@platform/server/crud/read-records';
import { anyOf, isOneOf } from '@platform/server/crud/scope';
import { translator } from '@platform/server/texts';
import { proposeOptions, type MatchOption, type Unmatched } from '../domain/match-options';
import { CREDITS_AT_ONCE } from '../domain/responses';
import { bankMovements } from '../resources/bank-movements';
import { bankRules } from '../resources/bank-rules';
import { describePayments, leftOf, withPayments } from './movement-payments';

/** Older unmatched payments belong to a time for which no statement was imported. */
const DAYS_BACK = 120;

const hasMoved = sql<boolean>`"bankMovementId" is null and method not in ('cash', 'credit') and "amountCents" <> 0`;

/** Recorded payments that no movement accounts for, nor the bank's opening balance. */
export async function loadUnmatchedPayments(
  ctx: Context,
  { from, to }: Period,
): Promise<(MatchOption & { transferId: number | null })[]> {
  const t = translator(ctx.locale);
  const openingDay = (await loadOpeningDay(ctx)) ?? '';
  const payments = await describePayments(
    ctx,
    sql`${hasMoved} and date between ${from} and ${to} and date > ${openingDay}`,
  );
  return payments.map((payment) => ({
    key: `payment ${payment.id}`,
    label: `${t('books.sources.payments')} · ${payment.label}`,
    date: payment.date,
    transferId: payment.transferId,
    item: { paymentId: payment.id, amountCents: incomingCents(payment) },
  }));
}

/** Everything that movements of these days may be, but for the invoices that are owed, which have a matcher of their own. */
export async function loadMatchOptions(ctx: Context, days: Day[]): Promise<MatchOption[]> {
  const t = translator(ctx.locale);
  const sorted = days.toSorted();
  const payments = await loadUnmatchedPayments(ctx, {
    from: addDays(sorted[0] ?? '2000-01-01', -DAYS_BACK),
    to: addDays(sorted.at(-1) ?? '2000-01-01', DAYS_BACK),
  });
  const sent = groupBy(payments, ({ transferId }) => transferId);
  const files = await getRows(
    ctx,
    transfers,
    anyOf([isOneOf('status', ['pending']), isOneOf('id', [...sent.keys()])]),
  );
  const filed = files
    .filter(({ status }) => status === 'pending')
    .flatMap((file) => file.purchases.map(({ purchaseId }) => purchaseId));
  const bills = await present(
    ctx,
    purchases,
    await getRows(ctx, purchases, sql<boolean>`"outstandingCents" <> 0`),
  );
  const { payslips } = await listPayable(ctx);
  const option = (resource: Resource, name: string, date: Day, item: MatchOption['item']): MatchOption => ({
    key: JSON.stringify(item),
    label: `${t(`${resource.name}.one`)} · ${name}`,
    date,
    item,
  });
  return [
    ...files.map(({ id, label, executionDate, status, totalCents }) =>
      option(transfers, label, executionDate, {
        transferId: id,
        amountCents:
          status === 'pending' ? -totalCents : totalPaid((sent.get(id) ?? []).map(({ item }) => item)),
      }),
    ),
    ...bills
      .filter(({ id }) => !filed.includes(id))
      .map(({ id, label, labels, date, supplierId, outstandingCents }) => ({
        ...option(purchases, `${labels?.paidById ?? labels?.supplierId} · ${label}`, date, {
          purchaseId: id,
          amountCents: -outstandingCents,
        }),
        supplierId,
      })),
    ...payslips
      .filter(({ amountCents, debtCents }) => amountCents > debtCents)
      .map(({ id, name, date, amountCents, debtCents }) =>
        option(payrolls, name, date, { payrollId: id, amountCents: debtCents - amountCents }),
      ),
    ...payments,
  ];
}

export async function listUnmatchedDebits(ctx: Context): Promise<{ total: number; movements: Unmatched[] }> {
  const isUnmatched = isOneOf('status', ['outgoing']);
  const newest = selectRows(ctx, bankMovements)
    .where(isUnmatched)
    .orderBy('date', 'desc')
    .orderBy('id', 'desc')
    .limit(CREDITS_AT_ONCE);
  const rows = await withPayments(ctx, await fetchRows(ctx, bankMovements, newest));
  const debits = rows
    .reverse()
    .map(({ id, date, description, ...row }) => ({ id, date, description, amountCents: leftOf(row) }));
  const options =
    debits.length > 0
      ? await loadMatchOptions(
          ctx,
          debits.map(({ date }) => date),
        )
      : [];
  const nameOf = (category: Category): string =>
    optionLabel(translator(ctx.locale), bankRules.name, 'category', category);
  return {
    total: await countRows(ctx, bankMovements, isUnmatched),
    movements: proposeOptions(debits, options, await getRows(ctx, bankRules, {}), nameOf),
  };
}
