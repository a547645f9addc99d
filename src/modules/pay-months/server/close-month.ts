import { payrolls, workMonthOf } from '@modules/payrolls';
import { type Payslip } from '@modules/payrolls/server';
import { loadPayTerms } from '@modules/rate-tables/server';
import type { Leaver } from '@modules/users/server';
import { formatDay, yearOf } from '@platform/domain/dates';
import { conflict } from '@platform/domain/errors';
import { groupBy } from '@platform/domain/group-by';
import { lastDayOf, type Month } from '@platform/domain/months';
import { recordAudit } from '@platform/server/audit';
import {
  afterCommit,
  inLongTransaction,
  inTransaction,
  type BaseContext,
  type Context,
} from '@platform/server/context';
import { runAction } from '@platform/server/crud/operations';
import { refuseDuringLongWork, takeTurns } from '@platform/server/db/take-turns';
import { refusingAs } from '@platform/server/explain-refusal';
import { today } from '@platform/server/settings/settings';
import { adjustmentFor } from '../domain/adjustment';
import { type PayMonth } from '../domain/pay-month';
import { adjust } from './adjust-month';
import { announceClosedMonths } from './announce-close';
import { loadClosedAt } from './closed-months';
import { loadDrafts, loadInForce } from './month-pay';
import { readMonth } from './read-month';

const SUBJECT = 'pay-months';
/** Approving more would keep others waiting, so it is long work. */
const FEW_DRAFTS = 50;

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
