import { bookings } from '@modules/bookings';
import { requireBooks } from '@modules/ledger/server';
import { payrolls, workMonthOf } from '@modules/payrolls';
import { loadMonthPayslips, type Payslip } from '@modules/payrolls/server';
import { loadPayTerms } from '@modules/rate-tables/server';
import type { Leaver } from '@modules/users/server';
import { formatDay, yearOf } from '@platform/domain/dates';
import { conflict } from '@platform/domain/errors';
import { groupBy } from '@platform/domain/group-by';
import { firstDayOf, lastDayOf, shiftMonth, type Month } from '@platform/domain/months';
import { recordAudit } from '@platform/server/audit';
import {
  afterCommit,
  inLongTransaction,
  inTransaction,
  type BaseContext,
  type Context,
} from '@platform/server/context';
import { parseListQuery } from '@platform/server/crud/list-query';
import { runAction } from '@platform/server/crud/operations';
import { countRows } from '@platform/server/crud/read-records';
import { isOneOf } from '@platform/server/crud/scope';
import { refuseDuringLongWork, takeTurns } from '@platform/server/db/take-turns';
import { refusingAs } from '@platform/server/explain-refusal';
import { today } from '@platform/server/settings/settings';
import { eventLoopYielder } from '@platform/server/yield-to-event-loop';
import { adjustmentFor } from '../domain/adjustment';
import { payTotals, type PayMonth } from '../domain/pay-month';
import { adjust } from './adjust-month';
import { announceClosedMonths } from './announce-close';
import { loadClosedAt, loadEarlierToAdjust } from './closed-months';
import { byPerson, loadInForce } from './month-pay';

const SUBJECT = 'pay-months';
/** Approving more would keep others waiting, so it is long work. */
const FEW_DRAFTS = 50;

const loadDrafts = (ctx: BaseContext, month: Month): Promise<Payslip[]> =>
  loadMonthPayslips(ctx, month, month, isOneOf('status', ['draft']));

export async function readMonth(ctx: Context, month: Month): Promise<PayMonth> {
  requireBooks(ctx);
  const yieldToEventLoop = eventLoopYielder();
  const terms = await loadPayTerms(ctx);
  const payslips = await loadInForce(ctx, month);
  await yieldToEventLoop();
  const [own, last] = [byPerson(payslips), byPerson(await loadInForce(ctx, shiftMonth(month, -1)))];
  await yieldToEventLoop();
  const people = await ctx.db
    .selectFrom('users')
    .select(['id', 'label'])
    .where(isOneOf('id', [...new Set([...own.keys(), ...last.keys()])]))
    .orderBy('labelKey')
    .execute();
  const unsettled = await parseListQuery(ctx, bookings, {
    view: 'unsettled',
    date_gte: firstDayOf(month),
    date_lte: lastDayOf(month),
  });
  return {
    month,
    closedAt: await loadClosedAt(ctx, month),
    unsettledJobs: await countRows(ctx, bookings, unsettled.where),
    drafts: (await loadDrafts(ctx, month)).length,
    earlierToAdjust: [...(await loadEarlierToAdjust(ctx, month, terms)).keys()],
    totals: payTotals(payslips),
    people: people.map(({ id, label }) => ({
      userId: id,
      name: label,
      ...payTotals(own.get(id) ?? []),
      lastGrossCents: payTotals(last.get(id) ?? []).grossCents,
      adjustmentCents: adjustmentFor(own.get(id) ?? [], terms)?.netCents ?? null,
    })),
  };
}

const audit = (ctx: Context, step: string, month: Month): Promise<void> =>
  recordAudit(ctx, SUBJECT, step, { id: Number(month.replace('-', '')), label: formatDay(month) });

async function approve(outer: Context, month: Month): Promise<void> {
  const transact = (await loadDrafts(outer, month)).length > FEW_DRAFTS ? inLongTransaction : inTransaction;
  await transact(outer, async (ctx) => {
    await takeTurns(ctx);
    for (const { id, label } of await loadDrafts(ctx, month))
      await refusingAs(ctx, label, runAction(ctx, payrolls, id, 'approve'));
    await audit(ctx, 'approve', month);
  });
  await adjust(outer, month);
}

async function requireClosable(ctx: Context, month: Month): Promise<void> {
  if (await loadClosedAt(ctx, month)) throw conflict('month_closed_already');
  if ((await today(ctx)) < lastDayOf(month)) throw conflict('month_not_over');
  // An import under way may hold drafts of this month.
  await refuseDuringLongWork(ctx);
  if ((await loadDrafts(ctx, month)).length > 0) throw conflict('month_has_drafts');
}

async function close(outer: Context, month: Month): Promise<void> {
  // First while others can write, so that the closing itself finds only what has changed since.
  await requireClosable(outer, month);
  await adjust(outer, month);
  await inTransaction(outer, async (ctx) => {
    await takeTurns(ctx);
    await requireClosable(ctx, month);
    await adjust(ctx, month);
    const closedAt = ctx.now.toISOString();
    await ctx.db.insertInto('closed_months').values({ month, closedAt, toldUpToId: 0 }).execute();
    await audit(ctx, 'close', month);
    afterCommit(ctx, announceClosedMonths);
  });
}

const reopen = (outer: Context, month: Month): Promise<void> =>
  inTransaction(outer, async (ctx) => {
    await takeTurns(ctx);
    await ctx.db.deleteFrom('closed_months').where('month', '=', month).execute();
    await audit(ctx, 'reopen', month);
  });

export const MONTH_STEPS = { approve, close, reopen };

export async function runMonthStep(
  ctx: Context,
  month: Month,
  step: keyof typeof MONTH_STEPS,
): Promise<PayMonth> {
  await MONTH_STEPS[step](ctx, month);
  return readMonth(ctx, month);
}

/** A job that is settled late still joins its month, and is adjusted there. What was closed cannot be voided. */
export async function refuseVoidIfClosed(ctx: BaseContext, payslip: Payslip): Promise<void> {
  const closedAt = payslip.status === 'voided' && (await loadClosedAt(ctx, workMonthOf(payslip)));
  if (closedAt && payslip.createdAt <= closedAt)
    throw conflict('month_closed', { month: formatDay(workMonthOf(payslip)) });
}

/** A difference that the month's closing would bring must be paid while the person's details are there. */
export async function refuseIfUnadjusted(ctx: BaseContext, { id }: Leaver): Promise<void> {
  const terms = await loadPayTerms(ctx);
  const year = yearOf(await today(ctx));
  const payslips = await loadInForce(ctx, `${year - 1}-01`, `${year}-12`, id);
  for (const [month, own] of groupBy(payslips, workMonthOf))
    if (adjustmentFor(own, terms)) throw conflict('leaver_month_unadjusted', { month: formatDay(month) });
}
