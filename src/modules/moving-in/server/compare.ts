/** Holds the adviser's trial balance against the documents that were brought in. */
import { sql, type RawBuilder } from 'kysely';
import { ISSUED } from '@modules/invoices';
import { accruesWithin } from '@modules/invoices/server';
import {
  ledger,
  MEMBERS_PURPOSES,
  netOf,
  openingBalances,
  openingPurposeOf,
  type Purpose,
} from '@modules/ledger';
import { IN_FORCE } from '@modules/payrolls';
import { isEarnedWithin } from '@modules/payrolls/server';
import { BOOKED } from '@modules/purchases';
import { isBookedWithin } from '@modules/purchases/server';
import { addDays, yearOf, type Day } from '@platform/domain/dates';
import { sum, type Cents } from '@platform/domain/numbers';
import { periodOf, periodOfYear, quarterOf, type Period } from '@platform/domain/quarters';
import type { Context } from '@platform/server/context';
import { peekRowsUnchecked } from '@platform/server/crud/get-rows';
import { isOneOf } from '@platform/server/crud/scope';
import { loadSettings } from '@platform/server/settings/settings';
import type { Agreement, Comparison } from '../domain/moving-in';

type Total = RawBuilder<unknown>;

const sales = (column: string, period: Period): Total => sql`select sum(${sql.ref(column)}) from invoices i
  where ${isOneOf('status', ISSUED)} and "listedOn" <= ${period.to} and ${accruesWithin(period)}`;

const purchases = (amount: Total, period: Period): Total => sql`select sum(${amount}) from purchases
  where ${isOneOf('status', BOOKED)} and ${isBookedWithin(period)}`;

const payslips = (column: string, period: Period): Total => sql`select sum(${sql.ref(column)}) from payrolls
  where ${isOneOf('status', IN_FORCE)} and ${isEarnedWithin(period)}`;

/** What was brought in posts against pending items. An invoice issued here for an earlier job does not. */
const itemised = (purposes: Purpose[], sign: 1 | -1, day: Day): Total => sql`
  select ${sql.lit(sign)} * sum(cents) from journal line
  where ${isOneOf('purpose', purposes)} and "documentDate" <= ${day} and exists (
    select 1 from journal other where other.source = line.source and other."sourceId" = line."sourceId"
      and other.serial = line.serial and other.purpose = 'pending')`;

const upTo = (day: Day, condition: Total): Total =>
  sql`select sum(cents) from journal where "documentDate" <= ${day} and ${condition}`;

async function addUp(ctx: Context, totals: Total[]): Promise<Cents> {
  const parts = totals.map((total) => sql`coalesce((${total}), 0)`);
  const { rows } = await sql<{ cents: Cents }>`select ${sql.join(parts, sql` + `)} as cents`.execute(ctx.db);
  return rows[0]?.cents ?? 0;
}

export async function compareOpening(ctx: Context, day: Day): Promise<Agreement> {
  const chart = await loadSettings(ctx, ledger);
  const trial = await peekRowsUnchecked(ctx, openingBalances, { userId: null, projectId: null });
  const debitOf = (takes: (account: string) => boolean): Cents =>
    sum(trial.filter(({ account }) => takes(account)).map(netOf));
  const debit = (...purposes: Purpose[]): Cents =>
    debitOf((account) => purposes.some((purpose) => purpose === openingPurposeOf(chart, account)));
  const credit = (...purposes: Purpose[]): Cents => 0 - debit(...purposes);
  const compare = async (
    name: string,
    statedCents: Cents,
    totals: Total[],
    isPosted = false,
  ): Promise<Comparison> => ({
    name,
    statedCents,
    isPosted,
    broughtCents: await addUp(ctx, totals),
  });

  const year = { ...periodOfYear(yearOf(day)), to: day };
  const quarter = { ...periodOf(quarterOf(day)), to: day };
  // At the end of a quarter its VAT has been settled, while its withholding is still owed.
  const unsettled = { ...periodOf(quarterOf(addDays(day, 1))), to: day };
  const selfCharged = sql`case when "vatTreatment" <> 'domestic' then "vatCents" end`;
  const comparisons = [
    await compare('customers', debit('customers'), [itemised(['customers'], 1, day)], true),
    await compare('suppliers', credit('suppliers'), [itemised(['suppliers'], -1, day)], true),
    await compare('members', credit(...MEMBERS_PURPOSES), [itemised(MEMBERS_PURPOSES, -1, day)], true),
    await compare('capital', credit('capital'), [
      sql`select -(${upTo(day, sql`purpose = 'capital' and "userId" is not null`)})`,
    ]),
    await compare('outputVat', credit('outputVat'), [
      sales('vatCents', unsettled),
      purchases(selfCharged, unsettled),
    ]),
    await compare('inputVat', debit('inputVat'), [purchases(sql`"deductibleCents"`, unsettled)]),
    await compare('withholding', credit('withholding'), [
      payslips('irpfCents', quarter),
      purchases(sql`"retentionCents"`, quarter),
    ]),
  ];
  // A trial balance drawn after the year was closed has no income or costs.
  if (trial.some(({ account }) => account >= '6'))
    comparisons.push(
      await compare('sales', 0 - debitOf((account) => account.startsWith('70')), [
        sales('taxBaseCents', year),
      ]),
      await compare('wages', debit('wages', 'memberWages', 'severance'), [payslips('grossCents', year)]),
    );
  return {
    imbalanceCents: sum(trial.map(netOf)),
    comparisons,
    bankCents: await addUp(ctx, [upTo(day, sql`purpose = 'bank'`)]),
    pendingCents: await addUp(ctx, [upTo(day, sql`purpose = 'pending'`)]),
  };
}
