import { sql } from 'kysely';
import { loadOpeningDay } from '@modules/opening/server';
import { IN_FORCE, payrolls } from '@modules/payrolls';
import type { Payslip } from '@modules/payrolls/server';
import { tableOn } from '@modules/rate-tables';
import { loadPayTerms } from '@modules/rate-tables/server';
import { isTemporary } from '@modules/users';
import type { User } from '@modules/users/server';
import { addDays, daysBetween, earlierOf, yearOf, type Day } from '@platform/domain/dates';
import { fractionOf, percentOf } from '@platform/domain/money';
import { firstDayOf, monthOf } from '@platform/domain/months';
import { sum, type Cents } from '@platform/domain/numbers';
import type { BaseContext } from '@platform/server/context';
import { peekRowsUnchecked } from '@platform/server/crud/get-rows';
import { isOneOf } from '@platform/server/crud/scope';
import { today } from '@platform/server/settings/settings';
import { regularised, withholdingOf, type Withholding } from '../domain/withholding';
import type { TaxForm } from '../resource';

interface Proposal extends Withholding {
  year: number;
  expectedCents: Cents;
}

/** The days that the last twelve months' payslips cover: an office that has moved in has brought only that year's. */
async function loadDaysKnown(ctx: BaseContext, day: Day, [first]: Day[]): Promise<number> {
  const openingDay = await loadOpeningDay(ctx);
  if (!openingDay) return 365;
  const since = earlierOf(`${yearOf(addDays(openingDay, 1))}-01-01`, firstDayOf(monthOf(first ?? day)));
  return Math.min(365, Math.max(31, daysBetween(since, day)));
}

/** Unless the office says otherwise, the rest of the year is expected to pay as the last twelve months did. */
export async function proposeRate(ctx: BaseContext, form: TaxForm, person: User): Promise<Proposal> {
  const day = await today(ctx);
  const year = yearOf(day);
  const recent = sql<boolean>`"professionalId" = ${person.id} and ${isOneOf('status', IN_FORCE)} and date > ${addDays(day, -366)}`;
  const lastYear = (await peekRowsUnchecked(ctx, payrolls, recent)).sort((a, b) =>
    a.date.localeCompare(b.date),
  );
  const thisYear = lastYear.filter(({ paidOn }) => (paidOn ?? day) >= `${year}-01-01`);
  const totalOf = (rows: Payslip[], name: 'grossCents' | 'irpfCents' | 'workerContributionsCents'): Cents =>
    sum(rows.map((row) => row[name] ?? 0));
  const [paidCents, pastCents] = [totalOf(thisYear, 'grossCents'), totalOf(lastYear, 'grossCents')];
  const daysKnown = await loadDaysKnown(
    ctx,
    day,
    lastYear.map(({ date }) => date),
  );
  const forecast =
    (form.forecastYear === year ? form.forecastCents : null) ??
    paidCents + fractionOf(pastCents, daysBetween(day, `${year}-12-31`) + 1, daysKnown);
  const expectedCents = Math.max(paidCents, forecast);

  const table = tableOn(await loadPayTerms(ctx), day, 'date');
  const usualRate =
    table.commonWorkerRate + table.equityWorkerRate + table.temporaryWorkerRate + table.trainingWorkerRate;
  const earner = {
    ...form,
    year,
    // With no birthday on the account, no age allowance applies.
    birthYear: Number(person.birthday?.slice(0, 4) ?? year - 18),
    annualGrossCents: expectedCents,
    annualContributionsCents:
      pastCents > 0
        ? fractionOf(totalOf(lastYear, 'workerContributionsCents'), expectedCents, pastCents)
        : percentOf(expectedCents, usualRate),
    temporary: isTemporary(lastYear.at(-1)?.contractType ?? 'artistic'),
  };
  const before = form.applied?.year === year ? form.applied : undefined;
  const isUnderWay = paidCents > 0 && paidCents < expectedCents;
  return {
    year,
    expectedCents,
    ...(isUnderWay
      ? regularised(earner, paidCents, totalOf(thisYear, 'irpfCents'), before)
      : withholdingOf(earner)),
  };
}
