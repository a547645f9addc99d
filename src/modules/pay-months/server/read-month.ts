import { bookings } from '@modules/bookings';
import { requireBooks } from '@modules/ledger/server';
import { loadPayTerms } from '@modules/rate-tables/server';
import { firstDayOf, lastDayOf, shiftMonth, type Month } from '@platform/domain/months';
import { type Context } from '@platform/server/context';
import { parseListQuery } from '@platform/server/crud/list-query';
import { countRows } from '@platform/server/crud/read-records';
import { isOneOf } from '@platform/server/crud/scope';
import { adjustmentFor } from '../domain/adjustment';
import { payTotals, type PayMonth } from '../domain/pay-month';
import { loadClosedAt, loadEarlierToAdjust } from './closed-months';
import { byPerson, loadDrafts, loadInForce } from './month-pay';

export async function readMonth(ctx: Context, month: Month): Promise<PayMonth> {
  requireBooks(ctx);
  const terms = await loadPayTerms(ctx);
  const payslips = await loadInForce(ctx, month);
  const [own, last] = [byPerson(payslips), byPerson(await loadInForce(ctx, shiftMonth(month, -1)))];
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
