import { notify } from '@modules/notifications/server';
import { currentEmployer, insertApprovedPayslip, markPaid, type Payslip } from '@modules/payrolls/server';
import type { PayTerms } from '@modules/rate-tables';
import { loadPayTerms } from '@modules/rate-tables/server';
import { formatDay, yearOf } from '@platform/domain/dates';
import { firstDayOf, lastDayOf, type Month } from '@platform/domain/months';
import { formatMoney, type Cents } from '@platform/domain/numbers';
import type { Context } from '@platform/server/context';
import { today } from '@platform/server/settings/settings';
import { translator } from '@platform/server/texts';
import { adjustmentFor } from '../domain/adjustment';
import { OWN_PAY_PATH } from '../domain/pay-month';
import { loadClosedAt, loadEarlierToAdjust } from './closed-months';
import { byPerson, loadInForce } from './month-pay';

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

/** `people` holds each person's payslips of the month. */
async function addAdjustments(
  ctx: Context,
  month: Month,
  people: Payslip[][],
  terms: PayTerms,
): Promise<void> {
  const day = await today(ctx);
  const isClosed = Boolean(await loadClosedAt(ctx, month));
  const date = isClosed || day < lastDayOf(month) ? day : lastDayOf(month);
  const employer = await currentEmployer(ctx);
  for (const own of people) {
    const figures = adjustmentFor(own, terms);
    if (!figures) continue;
    const last = own.at(-1) as Payslip;
    const { professionalId, professionalTaxId, socialSecurityNumber } = last;
    const { contractType, contributionGroup, irpfRate } = last;
    const payslip = await insertApprovedPayslip(ctx, {
      ...{ professionalId, professionalTaxId, socialSecurityNumber, employer },
      ...{ date, contractType, contributionGroup, irpfRate, ...figures },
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

/** Adds a payslip for each person whose month, or earlier closed month, differs from their jobs. No approved figure changes. */
export async function adjust(ctx: Context, month: Month): Promise<void> {
  const terms = await loadPayTerms(ctx);
  for (const [earlier, people] of await loadEarlierToAdjust(ctx, month, terms))
    await addAdjustments(ctx, earlier, people, terms);
  await addAdjustments(ctx, month, [...byPerson(await loadInForce(ctx, month)).values()], terms);
}
