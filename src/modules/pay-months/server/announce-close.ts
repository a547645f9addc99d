import { notify } from '@modules/notifications/server';
import type { Payslip } from '@modules/payrolls/server';
import { formatDay } from '@platform/domain/dates';
import type { Month } from '@platform/domain/months';
import { formatMoney } from '@platform/domain/numbers';
import { inTransaction, type BaseContext } from '@platform/server/context';
import { inBatches } from '@platform/server/crud/storage';
import { OWN_PAY_PATH, payTotals } from '../domain/pay-month';
import { byPerson, loadInForce } from './month-pay';

/** As many as one transaction tells, so that nobody waits while a thousand are told. */
const PEOPLE_AT_ONCE = 50;

type Pay = [userId: number, payslips: Payslip[]];

async function loadUntold(ctx: BaseContext, month: Month, toldUpToId: number): Promise<Pay[][]> {
  const people = [...byPerson(await loadInForce(ctx, month))].filter(([userId]) => userId > toldUpToId);
  const batches = inBatches(
    people.sort(([a], [b]) => a - b),
    PEOPLE_AT_ONCE,
  );
  return batches.length > 0 ? batches : [[]];
}

/** Moves the month's mark from one id to the next, and tells these people unless another instance got there first. */
async function tell(
  ctx: BaseContext,
  month: Month,
  people: Pay[],
  from: number,
  to: number | null,
): Promise<void> {
  const { numUpdatedRows } = await ctx.db
    .updateTable('closed_months')
    .set({ toldUpToId: to })
    .where('month', '=', month)
    .where('toldUpToId', '=', from)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) return;
  for (const [userId, own] of people)
    notify(ctx, [userId], (t, { language }) => ({
      subject: t('pay-months.notice', { month: formatDay(month) }),
      paragraphs: [`${t('fields.netCents')}: ${formatMoney(payTotals(own).netCents, language)}`],
      link: { label: t('common.open'), path: `${OWN_PAY_PATH}?year=${month.slice(0, 4)}` },
    }));
}

/** Null after the last batch. */
const markAfter = (batches: Pay[][], index: number): number | null =>
  index < batches.length - 1 ? (batches[index]?.at(-1)?.[0] ?? null) : null;

/** Tells each person their net pay. The request that closed the month runs this; after a crash, a job does. */
export async function announceClosedMonths(outer: BaseContext): Promise<void> {
  const months = await outer.db
    .selectFrom('closed_months')
    .selectAll()
    .where('toldUpToId', 'is not', null)
    .execute();
  for (const { month, toldUpToId } of months) {
    const batches = await loadUntold(outer, month, toldUpToId ?? 0);
    for (const [index, people] of batches.entries()) {
      const from = (index === 0 ? toldUpToId : markAfter(batches, index - 1)) ?? 0;
      await inTransaction(outer, (ctx) => tell(ctx, month, people, from, markAfter(batches, index)));
    }
  }
}
