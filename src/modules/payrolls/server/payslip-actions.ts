import { users } from '@modules/users';
import type { Day } from '@platform/domain/dates';
import { conflict, rethrowAsConflict } from '@platform/domain/errors';
import type { BaseContext, Context } from '@platform/server/context';
import type { Behaviour } from '@platform/server/crud/behaviour';
import { getRowsUnchecked, getRowUnchecked } from '@platform/server/crud/get-rows';
import { changeRow, insertRow } from '@platform/server/crud/write-rows';
import { emit } from '@platform/server/events';
import { payrolls } from '../resource';
import { replaceOwnFigures, restoreOwnFigures } from './bureau-payslips';
import { currentEmployer } from './employer';
import { payslipPaymentChanged } from './events';
import { announcePayslip, markPaid, markUnpaid, markVoided, paymentDay, type Sent } from './lifecycle';
import { loadOwnFigures } from './month-payslips';
import { preparePayslip, type Payslip, type PayslipValues } from './prepare-payslip';

const FIGURES = ['grossCents', 'netCents', 'companyCostCents'] as const;

export const hasSameFigures = (payslip: Payslip, prepared: Partial<PayslipValues>): boolean =>
  FIGURES.every((name) => prepared[name] === undefined || prepared[name] === payslip[name]);

const prepareAgain = (ctx: BaseContext, payslip: Payslip): Promise<Partial<PayslipValues>> =>
  preparePayslip(ctx, payslip).catch(rethrowAsConflict);

async function announcePayment(ctx: Context, payslip: Payslip): Promise<Payslip> {
  for (const each of [payslip, ...(payslip.method === 'adviser' ? await loadOwnFigures(ctx, payslip) : [])])
    await emit(ctx, payslipPaymentChanged, each);
  return payslip;
}

export const payPayslip = async (
  ctx: Context,
  payslip: Payslip,
  paidOn: Day,
  sent?: Sent,
): Promise<Payslip> => announcePayment(ctx, await markPaid(ctx, payslip, paidOn, sent));

export const unpayPayslip = async (ctx: Context, payslip: Payslip): Promise<Payslip> =>
  announcePayment(ctx, await markUnpaid(ctx, payslip));

/** A settlement must keep adding up to its charge, so its payslips are voided and replaced only with it. */
function refuseIfSettled(payslip: Payslip): void {
  if (payslip.settlementId) throw conflict('payslip_of_settlement');
}

export const payslipActions: Behaviour<typeof payrolls>['actions'] = {
  /** What is approved is what the admin saw: figures that the rates have since changed are refused, not swapped. */
  async approve(ctx, payslip) {
    const prepared = await prepareAgain(ctx, payslip);
    if (!hasSameFigures(payslip, prepared)) throw conflict('figures_outdated');
    const employer = await currentEmployer(ctx);
    const ours = payslip.method === 'adviser' ? await loadOwnFigures(ctx, payslip) : [];
    const approved = await announcePayslip(
      ctx,
      await changeRow(ctx, payrolls, payslip, { ...prepared, employer, status: 'approved' }, 'approve'),
    );
    return ours.length > 0 ? announcePayment(ctx, await replaceOwnFigures(ctx, approved, ours)) : approved;
  },

  recalculate: async (ctx, payslip) => changeRow(ctx, payrolls, payslip, await prepareAgain(ctx, payslip)),

  pay: async (ctx, payslip, { paidOn }) => payPayslip(ctx, payslip, await paymentDay(ctx, paidOn)),

  unpay: unpayPayslip,

  async void(ctx, payslip, { reason }) {
    refuseIfSettled(payslip);
    await restoreOwnFigures(ctx, payslip);
    return markVoided(ctx, payslip, reason);
  },

  /** The group and the IRPF rate are read from the account again: a wrong one is a common reason to void. */
  async replace(ctx, voided) {
    refuseIfSettled(voided);
    if (voided.isAdjustment) throw conflict('action_not_available');
    const [replacement] = await getRowsUnchecked(ctx, payrolls, { replacesId: voided.id });
    if (replacement) return replacement;
    const { contributionGroup, irpfRate } = await getRowUnchecked(ctx, users, voided.professionalId);
    const draft: Payslip = {
      ...voided,
      contributionGroup: contributionGroup ?? voided.contributionGroup,
      irpfRate: irpfRate ?? voided.irpfRate,
      status: 'draft',
      oncePaidOn: null,
      oncePaidCents: null,
      advancedOn: null,
      paidBefore: null,
      voidReason: null,
      employer: null,
      documentId: null,
      replacesId: voided.id,
    };
    return insertRow(ctx, payrolls, { ...draft, ...(await prepareAgain(ctx, draft)) });
  },
};
