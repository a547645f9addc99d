import { notify } from '@modules/notifications/server';
import { currentEmployer, insertApprovedPayslip, markPaid, type Payslip } from '@modules/payrolls/server';
import { loadPayTerms } from '@modules/rate-tables/server';
import { formatDay, yearOf } from '@platform/domain/dates';
import { firstDayOf, lastDayOf, type Month } from '@platform/domain/months';
import { formatMoney, type Cents } from '@platform/domain/numbers';
import { inTransaction, type Context } from '@platform/server/context';
import { inBatches } from '@platform/server/crud/storage';
import { takeTurns } from '@platform/server/db/take-turns';
import { today } from '@platform/server/settings/settings';
import { translator } from '@platform/server/texts';
import { adjustmentFor } from '../domain/adjustment';
import { OWN_PAY_PATH } from '../domain/pay-month';
import { loadClosedAt, loadEarlierToAdjust } from './closed-months';
import { byPerson, loadInForce, loadPeopleToAdjust } from './month-pay';

const PEOPLE_AT_A_TIME = 25;

/** They were told their net when the month closed, and it is no longer that. */
function tellOfAdjustment(ctx: Context, userId: number, month: Month, netCents: Cents): void {
  notify(ctx, [userId], (t, { language }) => ({
    subject: t('pay-months.adjusted.subject', { month: formatDay(month) }),
    paragraphs: [
      t(netCents < 0 ? 'pay-months.adjusted.less' : 'pay-months.adjusted.more', {
        amount: formatMoney(Math.abs(netCents), language),
      }),
    ],
    link: { label: t('common.open'), path: `${OWN_PAY_PATH}?year=${yearOf(month)}` },
  }));
}

/** Works them out again in its turn: someone else may have adjusted or settled them meanwhile. */
async function addAdjustments(ctx: Context, month: Month, people: number[]): Promise<void> {
  await takeTurns(ctx);
  const terms = await loadPayTerms(ctx);
  const day = await today(ctx);
  const isClosed = Boolean(await loadClosedAt(ctx, month));
  const date = isClosed || day < lastDayOf(month) ? day : lastDayOf(month);
  const employer = await currentEmployer(ctx);
  for (const own of byPerson(await loadInForce(ctx, month, month, people)).values()) {
    const figures = adjustmentFor(own, terms);
    if (!figures) continue;
    const last = own.at(-1) as Payslip;
    const { professionalId, professionalTaxId, socialSecurityNumber } = last;
    const { contractType, contributionGroup, irpfRate } = last;
    const payslip = await insertApprovedPayslip(ctx, {
      professionalId,
      professionalTaxId,
      socialSecurityNumber,
      employer,
      date,
      contractType,
      contributionGroup,
      irpfRate,
      ...figures,
      isAdjustment: true,
      concept: translator(ctx.locale)('pay-months.adjustment', { month: formatDay(month) }),
      periodStart: firstDayOf(month),
      periodEnd: lastDayOf(month),
    });
    // There is nothing to send: it goes onto their account, and their next pay recovers it.
    if (figures.netCents <= 0) await markPaid(ctx, payslip, day, { amountCents: 0, isInFull: true });
    if (isClosed && figures.netCents !== 0) tellOfAdjustment(ctx, professionalId, month, figures.netCents);
  }
}

/**
 * Adds a payslip for each person whose month, or earlier closed month, differs from their jobs. No approved figure
 * changes. Each adjustment is right by itself, so outside a transaction they commit a few at a time.
 */
export async function adjust(outer: Context, month: Month): Promise<void> {
  const terms = await loadPayTerms(outer);
  const due = await loadEarlierToAdjust(outer, month, terms);
  due.set(month, await loadPeopleToAdjust(outer, month, terms));
  for (const [each, people] of due)
    for (const batch of inBatches(people, PEOPLE_AT_A_TIME))
      await inTransaction(outer, (ctx) => addAdjustments(ctx, each, batch));
}
