import { requireBooks } from '@modules/ledger/server';
import { payrolls } from '@modules/payrolls';
import { restoreKeptNames } from '@modules/users/server';
import { type Month } from '@platform/domain/months';
import { fieldLabel, optionLabel } from '@platform/domain/texts';
import type { Context } from '@platform/server/context';
import { present } from '@platform/server/crud/read-records';
import type { Attachment } from '@platform/server/files/files';
import { writeXlsx, XLSX_MEDIA_TYPE } from '@platform/server/spreadsheets/write-xlsx';
import { translator } from '@platform/server/texts';
import { loadInForce } from './month-pay';

/** The month's days, pay and expenses, job by job, from which the bureau makes its payslips. */
export async function bureauWorkbook(ctx: Context, month: Month): Promise<Attachment> {
  requireBooks(ctx);
  const t = translator(ctx.locale);
  const payslips = await present(ctx, payrolls, await loadInForce(ctx, month));
  await restoreKeptNames(ctx, payrolls.fields, payslips);
  const names = {
    professionalTaxId: 'text',
    socialSecurityNumber: 'text',
    concept: 'text',
    contributionGroup: 'text',
    periodStart: 'date',
    periodEnd: 'date',
    days: 'number',
    grossCents: 'money',
    taxableCents: 'money',
    severanceCents: 'money',
    exemptCents: 'money',
    irpfRate: 'percent',
    netCents: 'money',
    companyCostCents: 'money',
    paidOn: 'date',
  } as const;
  const columns = Object.entries({ professionalId: 'text', contractType: 'text', ...names } as const).map(
    ([name, type]) => ({ header: fieldLabel(t, payrolls.name, name), type }),
  );
  const rows = payslips.map((payslip) => [
    payslip.labels?.professionalId,
    optionLabel(t, payrolls.name, 'contractType', payslip.contractType),
    ...(Object.keys(names) as (keyof typeof names)[]).map((name) => payslip[name]),
  ]);
  return {
    name: `${t('payrolls.tab')} ${month}.xlsx`,
    mediaType: XLSX_MEDIA_TYPE,
    content: await writeXlsx([{ name: month, columns, rows }]),
  };
}
