import { sql } from 'kysely';
import { ledger } from '@modules/ledger';
import { isInOpening } from '@modules/opening';
import { loadOpeningDay } from '@modules/opening/server';
import { totalPaid } from '@modules/payments';
import { groupBy } from '@platform/domain/group-by';
import { sum, type Cents } from '@platform/domain/numbers';
import type { Context } from '@platform/server/context';
import { getRows } from '@platform/server/crud/get-rows';
import { inBatches } from '@platform/server/crud/storage';
import { loadSettings } from '@platform/server/settings/settings';
import type { Reconciliation } from '../domain/match-options';
import { bankMovements } from '../resources/bank-movements';
import { bankStatements } from '../resources/bank-statements';
import { loadUnmatchedPayments } from './match-options';
import { leftOf, withPayments } from './movement-payments';

/** The bank's balance beside the books', for each account of the books that has statements. */
export async function reconcile(ctx: Context): Promise<Reconciliation[]> {
  const chart = await loadSettings(ctx, ledger);
  const statements = (await getRows(ctx, bankStatements, {})).sort((a, b) =>
    a.endDate.localeCompare(b.endDate),
  );
  const accountOf = (iban: string | null): string =>
    chart.banks.find((bank) => bank.iban === iban)?.account ?? chart.bank;
  const files = await ctx.db
    .selectFrom('payments')
    .select([
      'transferId',
      sql<string>`(select "debtorIban" from transfers where id = "transferId")`.as('iban'),
    ])
    .distinct()
    .where('transferId', 'is not', null)
    .execute();
  const openingDay = await loadOpeningDay(ctx);
  const results: Reconciliation[] = [];
  for (const [account, own] of groupBy(statements, ({ iban }) => accountOf(iban))) {
    const latest = [...groupBy(own, ({ iban }) => iban).values()].flatMap((ofIban) => ofIban.slice(-1));
    const ibans = latest.map(({ iban }) => iban);
    const days = own.flatMap(({ startDate, endDate }) => [startDate, endDate]).sort();
    const period = { from: days[0] ?? '', to: days.at(-1) ?? '' };
    const open = await getRows(ctx, bankMovements, {
      iban: ibans,
      status: ['pending', 'outgoing', 'ignored'],
    });
    const notInBank = (await loadUnmatchedPayments(ctx, period)).filter(
      ({ transferId }) =>
        accountOf(files.find((file) => file.transferId === transferId)?.iban ?? null) === account,
    );
    const bankCents = sum(latest.map(({ closingCents }) => closingCents));
    const books = ctx.db
      .selectFrom('journal')
      .select(sql<Cents>`coalesce(sum(cents), 0)`.as('cents'))
      .where('account', '=', account)
      // A corrected opening balance may have been posted later than the last statement.
      .where((eb) => eb('date', '<=', period.to).or('source', '=', 'opening-balances'));
    const { cents: booksCents } = await books.executeTakeFirstOrThrow();
    let unmatchedCents = 0;
    for (const batch of inBatches(open.filter(({ date }) => !isInOpening(openingDay, date))))
      unmatchedCents += sum((await withPayments(ctx, batch)).map(leftOf));
    const notInBankCents = 0 - totalPaid(notInBank.map(({ item }) => item));
    const otherCents = bankCents - booksCents - unmatchedCents - notInBankCents;
    results.push({
      ibans,
      date: period.to,
      bankCents,
      booksCents,
      unmatchedCents,
      notInBankCents,
      otherCents,
      notInBank,
    });
  }
  return results;
}
