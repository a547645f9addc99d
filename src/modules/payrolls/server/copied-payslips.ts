/** Payslips that were approved, and perhaps paid, under another program. */
import { areCopied } from '@modules/payments';
import { addPayment, loadPayments } from '@modules/payments/server';
import type { Day } from '@platform/domain/dates';
import { conflict, invalid } from '@platform/domain/errors';
import type { AnyValues } from '@platform/domain/fields';
import type { Context } from '@platform/server/context';
import { create, remove, runAction } from '@platform/server/crud/operations';
import { changeRow } from '@platform/server/crud/write-rows';
import { keptOf, pairsOf } from '@platform/server/spreadsheets/import/corrections';
import type { Corrections } from '@platform/server/spreadsheets/import/importer';
import { translator } from '@platform/server/texts';
import { payrolls } from '../resource';
import { asPaid, earliestPaymentOf, paymentDay, refuseEarlyPayment } from './lifecycle';
import { loadOwnFigures } from './month-payslips';
import type { Payslip } from './prepare-payslip';

const COMPARED = [
  ...['grossCents', 'netCents', 'companyCostCents', 'exemptCents', 'contributionBaseCents'],
  ...['workerContributionsCents', 'irpfCents', 'concept', 'contractType', 'periodStart', 'periodEnd', 'days'],
];

/** Its net was sent long ago, so it recovers no debt and nobody is told. */
async function recordPaid(ctx: Context, payslip: Payslip, day: Day): Promise<Payslip> {
  const date = await paymentDay(ctx, day);
  refuseEarlyPayment(date, earliestPaymentOf(payslip), payslip.label);
  await addPayment(ctx, { payrollId: payslip.id, date, amountCents: payslip.netCents ?? 0, method: 'other' });
  return changeRow(ctx, payrolls, payslip, asPaid(date), 'pay');
}

export async function createApproved(
  ctx: Context,
  { paidOn, ...values }: AnyValues,
  isAssumedPaid: boolean,
): Promise<Payslip> {
  const draft = await create(ctx, payrolls, values);
  // Approving would put it in their place, and what they paid would be paid a second time.
  if ((await loadOwnFigures(ctx, draft)).length > 0) throw invalid({ date: 'import_month_has_payslips' });
  const payslip = await runAction(ctx, payrolls, draft.id, 'approve', {});
  return paidOn || isAssumedPaid
    ? recordPaid(ctx, payslip, (paidOn as Day | undefined) ?? payslip.date)
    : payslip;
}

const isPaidHere = async (ctx: Context, { id, inBankFile }: Payslip): Promise<boolean> =>
  inBankFile || !areCopied(await loadPayments(ctx, 'payrollId', id));

/** The copy was wrong, not the pay: no money stays with the member to be recovered. */
async function withoutPayment(ctx: Context, payslip: Payslip): Promise<Payslip> {
  if (payslip.status !== 'paid') return payslip;
  const unpaid = await runAction(ctx, payrolls, payslip.id, 'unpay');
  return changeRow(ctx, payrolls, unpaid, { oncePaidOn: null, oncePaidCents: null });
}

/** `defaults` are what the import's options give to a row that lacks them. */
export function payslipCorrections(isAssumedPaid: boolean, defaults: AnyValues): Corrections<Payslip> {
  const paidOnOf = (payslip: Payslip, values: AnyValues): Day | null =>
    (values.paidOn as Day | undefined) ?? (isAssumedPaid ? (payslip.paidOn ?? payslip.date) : null);
  return {
    compare: async (ctx, payslip, values) => ({
      ...pairsOf(COMPARED, payslip, { ...defaults, ...values }),
      ...(!(await isPaidHere(ctx, payslip)) && { paidOn: [payslip.paidOn, paidOnOf(payslip, values)] }),
      ...(payslip.status === 'draft' && { status: ['draft', 'approved'] }),
    }),

    async apply(ctx, stored, values, changed) {
      if (stored.method !== 'adviser') throw invalid({ date: 'import_month_has_payslips' });
      if (await isPaidHere(ctx, stored)) throw conflict('import_paid_here');
      const paidOn = paidOnOf(stored, values);
      const payslip = await withoutPayment(ctx, stored);
      if (changed.join() === 'paidOn') return paidOn && recordPaid(ctx, payslip, paidOn);
      const reason = translator(ctx.locale)('payrolls.correctedByImport');
      if (payslip.status === 'draft') await remove(ctx, payrolls, payslip.id);
      else await runAction(ctx, payrolls, payslip.id, 'void', { reason });
      return createApproved(ctx, { ...keptOf(COMPARED, payslip), ...defaults, ...values, paidOn }, false);
    },
  };
}
