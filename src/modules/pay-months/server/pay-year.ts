import { sql } from 'kysely';
import { contracts } from '@modules/contracts';
import { payrolls, workMonthOf } from '@modules/payrolls';
import { registrations } from '@modules/registrations';
import { addDays, earlierOf, formatDay, laterOf, yearOf, type Day } from '@platform/domain/dates';
import { groupBy } from '@platform/domain/group-by';
import { monthOf } from '@platform/domain/months';
import { formatAmount, sum } from '@platform/domain/numbers';
import { fieldLabel } from '@platform/domain/texts';
import type { Context } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import type { Attachment } from '@platform/server/files/files';
import { namedLetterhead, ruledTable } from '@platform/server/pdf/parts';
import { renderPdf } from '@platform/server/pdf/render-pdf';
import { today } from '@platform/server/settings/settings';
import { translator } from '@platform/server/texts';
import { payTotals, SUMMED, type PayYear } from '../domain/pay-month';
import { loadInForce, loadPayeeFor } from './month-pay';

/** The days of the year, up to today, between each registration that was made and the end of its work. */
async function loadDaysRegistered(ctx: Context, userId: number, year: number): Promise<Set<Day>> {
  const last = earlierOf(`${year}-12-31`, await today(ctx));
  const hired = await getRowsUnchecked(
    ctx,
    contracts,
    sql<boolean>`"professionalId" = ${userId} and "registeredOn" is not null and status <> 'annulled'`,
  );
  const movements = await getRowsUnchecked(ctx, registrations, { userId });
  const days = new Set<Day>();
  for (const { id, startDate, endDate } of hired) {
    const own = movements.filter(({ contractId }) => contractId === id);
    const dayOf = (kind: string): Day | undefined => own.findLast((each) => each.kind === kind)?.date;
    if (own.at(-1)?.kind === 'annul') continue;
    const end = earlierOf(dayOf('deregister') ?? endDate ?? last, last);
    for (
      let day = laterOf(dayOf('register') ?? startDate, `${year}-01-01`);
      day <= end;
      day = addDays(day, 1)
    )
      days.add(day);
  }
  return days;
}

export async function readPayYear(ctx: Context, userId: number, asked?: number): Promise<PayYear> {
  const { label: name } = await loadPayeeFor(ctx, userId);
  const year = asked ?? yearOf(await today(ctx));
  const byMonth = groupBy(await loadInForce(ctx, `${year}-01`, `${year}-12`, userId), workMonthOf);
  const registered = groupBy([...(await loadDaysRegistered(ctx, userId, year))], monthOf);
  const months = [...new Set([...byMonth.keys(), ...registered.keys()])].sort();
  return {
    year,
    name,
    months: months.map((month) => ({
      month,
      ...payTotals(byMonth.get(month) ?? []),
      daysRegistered: registered.get(month)?.length ?? 0,
    })),
  };
}

export async function payYearPdf(ctx: Context, { year, name, months }: PayYear): Promise<Attachment> {
  const t = translator(ctx.locale);
  const rowOf = (label: string, rows: PayYear['months']): string[] => [
    label,
    String(sum(rows.map(({ daysRegistered }) => daysRegistered))),
    ...SUMMED.map((figure) => formatAmount(sum(rows.map((row) => row[figure])), ctx.locale)),
  ];
  const titles = [
    t('pay-months.daysRegistered'),
    ...SUMMED.map((figure) => fieldLabel(t, payrolls.name, figure)),
  ];
  return renderPdf(ctx, {
    title: `${t('pay-months.year', { year })} · ${name}`,
    pageOrientation: 'landscape',
    content: [
      await namedLetterhead(ctx, t('pay-months.year', { year }), name),
      ruledTable(
        [{ title: '', width: 60 }, ...titles.map((title) => ({ title, width: '*', numeric: true }))],
        [
          ...months.map((row) => rowOf(formatDay(row.month), [row])),
          rowOf(t('fields.totalCents'), months).map((text) => ({ text, bold: true })),
        ],
      ),
    ],
  });
}
