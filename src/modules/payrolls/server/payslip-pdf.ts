import type { Content } from 'pdfmake/interfaces';
import { presentDocument } from '@modules/users/server';
import { formatDay } from '@platform/domain/dates';
import { formatValue } from '@platform/domain/format-value';
import { fieldLabel } from '@platform/domain/texts';
import type { Context } from '@platform/server/context';
import type { Attachment } from '@platform/server/files/files';
import { letterhead, note, partyBlock, signatures } from '@platform/server/pdf/parts';
import { renderPdf } from '@platform/server/pdf/render-pdf';
import { COLOURS } from '@platform/server/pdf/style';
import { readerOf } from '@platform/server/settings/settings';
import { payslipSteps } from '../domain/statements';
import { payrolls } from '../resource';
import { employerOf } from './employer';
import { employerBlock, stepsBlock, watermarkFor } from './pdf-parts';
import type { Payslip } from './prepare-payslip';

type FieldName = keyof typeof payrolls.fields;

/** It shows only what the payslip itself holds: an editor who downloads it has no access to the account. */
export async function payslipPdf(ctx: Context, row: Payslip): Promise<Attachment> {
  const payslip = await presentDocument(ctx, payrolls, row);
  const employer = await employerOf(ctx, row.employer);
  const reader = await readerOf(ctx);
  const { t } = reader;
  const label = (name: FieldName): string => fieldLabel(t, payrolls.name, name);
  const text = (name: FieldName): string =>
    formatValue(reader, payrolls.name, name, payrolls.fields[name], payslip);
  const lines = (...names: FieldName[]): string[] =>
    names.filter(text).map((name) => `${label(name)}: ${text(name)}`);
  const figure = (name: FieldName, fontSize: number): Content => ({
    text: [`${label(name)}   `, { text: text(name), fontSize, color: COLOURS.green }],
    bold: true,
    alignment: 'right',
    margin: [0, 8, 4, 0],
  });

  const { earnings, deductions, employer: employerSteps } = payslipSteps(reader, payslip);
  const { periodStart, periodEnd, breakdown } = payslip;
  const period = [...new Set([periodStart, periodEnd ?? payslip.date])].flatMap((day) =>
    day ? formatDay(day) : [],
  );
  const professional = { name: text('professionalId'), taxId: payslip.professionalTaxId };
  const origin = breakdown
    ? [
        t('payrolls.estimate.from', { source: breakdown.ratesSource }),
        ...(breakdown.notices.includes('rates_outdated') ? [t('warnings.rates_outdated')] : []),
        ...(breakdown.notices.includes('rates_provisional') ? [t('warnings.rates_provisional')] : []),
        t('payrolls.estimate.limits'),
      ].join(' ')
    : t(payslip.isAdjustment ? 'payrolls.pdf.adjustment' : 'payrolls.pdf.adviser');

  return renderPdf(ctx, {
    title: `${t('payrolls.one')} · ${payslip.label}`,
    fileName: `${t('payrolls.one')} ${professional.name} ${payslip.date}`,
    watermark: watermarkFor(reader, payslip.status),
    content: [
      await letterhead(
        ctx,
        t('payrolls.pdf.title'),
        [period.join(' – '), ...lines('days')].join(' · '),
        employer.name,
      ),
      {
        columnGap: 24,
        columns: [
          employerBlock(reader, employer),
          partyBlock(
            label('professionalId'),
            professional,
            ...lines('socialSecurityNumber', 'contractType', 'jobCategory', 'contributionGroup'),
          ),
        ],
      },
      { stack: lines('concept', 'voidReason'), marginTop: 8 },
      stepsBlock(reader, t('payrolls.steps.earnings'), earnings),
      stepsBlock(reader, t('payrolls.steps.deductions'), deductions),
      figure('netCents', 14),
      stepsBlock(reader, t('payrolls.steps.employer'), employerSteps),
      figure('companyCostCents', 10.5),
      {
        unbreakable: true,
        stack: [
          note(`${lines('contributionBaseCents', 'date', 'paidOn').join(' · ')}\n${origin}`),
          signatures(t('payrolls.pdf.signedFor'), t('payrolls.pdf.received')),
        ],
      },
    ],
  });
}
