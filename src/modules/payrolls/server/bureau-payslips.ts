import { laterOf } from '@platform/domain/dates';
import { conflict } from '@platform/domain/errors';
import { sum, type Cents } from '@platform/domain/numbers';
import type { Context } from '@platform/server/context';
import { getRow } from '@platform/server/crud/get-rows';
import { changeRow } from '@platform/server/crud/write-rows';
import { COMPARED, type Comparison } from '../domain/comparison';
import { paidParts } from '../domain/paid-parts';
import { payrolls } from '../resource';
import { announcePayslip, earliestPaymentOf, markPaid } from './lifecycle';
import { loadOwnFigures } from './month-payslips';
import type { Payslip } from './prepare-payslip';
import { loadDebt } from './recovery';

/** Ours leave every total. What they had paid stays on the member's account, so only the difference is left to pay or to owe. */
export async function replaceOwnFigures(ctx: Context, bureau: Payslip, ours: Payslip[]): Promise<Payslip> {
  for (const payslip of ours) {
    if (payslip.inBankFile && payslip.status === 'approved')
      throw conflict('payslip_in_bank_file', { name: payslip.label });
    await announcePayslip(
      ctx,
      await changeRow(ctx, payrolls, payslip, { status: 'replaced', replacedById: bureau.id }),
    );
  }
  const paidOn = ours
    .flatMap((payslip) => payslip.paidOn ?? [])
    .sort()
    .at(-1);
  if (!paidOn) return bureau;
  const advanced = await changeRow(ctx, payrolls, bureau, {
    advancedOn: ours.every((payslip) => payslip.paidOn) ? paidOn : null,
    paidBefore: ours.flatMap(paidParts).sort((a, b) => a.paidOn.localeCompare(b.paidOn)),
  });
  if ((await loadDebt(ctx, advanced)) < (advanced.netCents ?? 0)) return advanced;
  return markPaid(ctx, advanced, laterOf(paidOn, earliestPaymentOf(advanced)));
}

export async function restoreOwnFigures(ctx: Context, bureau: Payslip): Promise<void> {
  for (const payslip of await loadOwnFigures(ctx, bureau))
    await announcePayslip(
      ctx,
      await changeRow(ctx, payrolls, payslip, {
        status: payslip.paidOn ? 'paid' : 'approved',
        replacedById: null,
      }),
    );
}

export async function compareWithOurs(ctx: Context, id: number): Promise<Comparison> {
  const bureau = await getRow(ctx, payrolls, id);
  const ours = bureau.method === 'adviser' ? await loadOwnFigures(ctx, bureau) : [];
  const oursOf = (name: (typeof COMPARED)[number]): Cents => sum(ours.map((payslip) => payslip[name] ?? 0));
  return {
    count: ours.length,
    lines: COMPARED.map((name) => ({ name, oursCents: oursOf(name), theirsCents: bureau[name] ?? 0 })),
  };
}
