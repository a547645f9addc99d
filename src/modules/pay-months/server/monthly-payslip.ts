import { addedUp, mergeSteps, payrolls, payslipSteps, step, total, type Step } from '@modules/payrolls';
import { employerBlock, employerOf, stepsBlock, type Payslip } from '@modules/payrolls/server';
import { loadPayTerms } from '@modules/rate-tables/server';
import { formatDay } from '@platform/domain/dates';
import { notFound } from '@platform/domain/errors';
import { firstDayOf, lastDayOf, type Month } from '@platform/domain/months';
import { fieldLabel } from '@platform/domain/texts';
import type { Context } from '@platform/server/context';
import type { Attachment } from '@platform/server/files/files';
import { letterhead, note, partyBlock } from '@platform/server/pdf/parts';
import { renderPdf } from '@platform/server/pdf/render-pdf';
import { readerOf } from '@platform/server/settings/settings';
import { withFinalContributions } from '../domain/adjustment';
import { paymentsOf, payTotals } from '../domain/pay-month';
import { loadInForce, loadPayeeFor } from './month-pay';

/** A payslip covers a calendar month, and what is paid for shorter periods is an advance on it (Orden de 27/12/1994, art. 1.2). */
export async function monthlyPayslipPdf(ctx: Context, userId: number, month: Month): Promise<Attachment> {
  const person = await loadPayeeFor(ctx, userId);
  const payslips = await loadInForce(ctx, month, month, userId);
  const last = payslips.at(-1);
  if (!last) throw notFound();
  const reader = await readerOf(ctx);
  const { t } = reader;
  const employer = await employerOf(ctx, last.employer);
  const adjusted = withFinalContributions(payslips, await loadPayTerms(ctx));
  const parts = adjusted.map((payslip) => ({ payslip, ...payslipSteps(reader, payslip) }));
  const nameOf = ({ concept, periodEnd, date }: Payslip): string | null =>
    concept ?? (payslips.length > 1 ? formatDay(periodEnd ?? date) : null);
  const joined = (...words: (string | null)[]): string => words.filter(Boolean).join(': ');
  const isIrpf = ({ label }: Step): boolean => label === t('payrolls.fields.irpfCents');
  const earnings = parts.flatMap(({ payslip, earnings: own }) =>
    own
      .filter(({ isTotal }) => !isTotal)
      .map((each) => ({ ...each, label: joined(nameOf(payslip), each.label) })),
  );
  const { netCents, unpaidCents, days } = payTotals(payslips);
  const paid = payslips.flatMap((payslip) =>
    paymentsOf(payslip).flatMap(({ paidOn, netCents: cents }) =>
      step(joined(t('pay-months.paidOn', { date: formatDay(paidOn) }), nameOf(payslip)), -(cents ?? 0)),
    ),
  );
  return renderPdf(ctx, {
    title: `${t('payrolls.one')} · ${person.label} · ${month}`,
    content: [
      await letterhead(
        ctx,
        t('payrolls.pdf.title'),
        `${formatDay(firstDayOf(month))} – ${formatDay(lastDayOf(month))}${days ? ` · ${t('fields.days')}: ${days}` : ''}`,
        employer.name,
      ),
      {
        columnGap: 24,
        columns: [
          employerBlock(reader, employer),
          partyBlock(
            t('fields.professionalId'),
            { name: person.label, taxId: last.professionalTaxId },
            last.socialSecurityNumber ?? '',
            last.jobCategory ? `${fieldLabel(t, payrolls.name, 'jobCategory')}: ${last.jobCategory}` : '',
            last.contributionGroup ? `${t('fields.contributionGroup')}: ${last.contributionGroup}` : '',
          ),
        ],
      },
      stepsBlock(reader, t('payrolls.steps.earnings'), addedUp(t('payrolls.steps.totalEarned'), earnings)),
      stepsBlock(
        reader,
        t('payrolls.steps.deductions'),
        addedUp(
          t('payrolls.steps.totalDeducted'),
          mergeSteps(
            reader,
            // A contribution that only a later job bears still goes above the tax.
            parts
              .flatMap(({ deductions }) => deductions)
              .sort((a, b) => Number(isIrpf(a)) - Number(isIrpf(b))),
          ),
        ),
      ),
      stepsBlock(reader, t('fields.netCents'), [
        total(t('fields.netCents'), netCents),
        ...paid,
        total(t('pay-months.unpaid'), unpaidCents),
      ]),
      stepsBlock(
        reader,
        t('payrolls.steps.employer'),
        addedUp(
          t('payrolls.steps.totalEmployer'),
          mergeSteps(
            reader,
            parts.flatMap((part) => part.employer),
          ),
        ),
      ),
      note(
        payslips.some(({ breakdown }) => breakdown)
          ? t('payrolls.estimate.limits')
          : t('payrolls.pdf.adviser'),
      ),
    ],
  });
}
