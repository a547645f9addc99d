import { payrolls, type EarlierPayment } from '@modules/payrolls';
import { lastPaymentAmong, type Payslip } from '@modules/payrolls/server';
import type { BaseContext } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import type { SettlementLine } from '../domain/settlement-steps';
import { settlements, type Settlement } from '../resource';

/** The voided settlements whose place this one takes, newest first. Settling a booking anew replaces its old ones too. */
export async function loadReplacedSettlements(
  ctx: BaseContext,
  settlement: Settlement,
): Promise<Settlement[]> {
  const { bookingId } = settlement;
  const found = bookingId ? await getRowsUnchecked(ctx, settlements, { bookingId, status: 'voided' }) : [];
  // The list grows as it is walked, up each chain of replacements.
  const walked = [settlement, ...found];
  for (const { replacesId } of walked) {
    if (replacesId && !walked.some(({ id }) => id === replacesId))
      walked.push(...(await getRowsUnchecked(ctx, settlements, { id: replacesId })));
  }
  return walked.slice(1).sort((a, b) => b.id - a.id);
}

export const payslipsOfAll = (ctx: BaseContext, all: Settlement[]): Promise<Payslip[]> =>
  getRowsUnchecked(ctx, payrolls, { settlementId: all.map(({ id }) => id) });

export type PaidShare = EarlierPayment & { settlementId: number };

/** By person, the newest payment that these voided settlements had made. */
export async function paidShares(ctx: BaseContext, voided: Settlement[]): Promise<Map<number, PaidShare>> {
  const payslips = await payslipsOfAll(ctx, voided);
  // A freelancer has no payslip, and counts as paid with the settlement.
  const paymentOf = ({ oncePaidOn }: Settlement, line: SettlementLine): EarlierPayment | undefined => {
    if (line.payrollId) return lastPaymentAmong(payslips.filter(({ id }) => id === line.payrollId));
    return oncePaidOn && line.netCents > 0 ? { paidCents: line.netCents, paidOn: oncePaidOn } : undefined;
  };
  const paid = new Map<number, PaidShare>();
  for (const settlement of voided) {
    for (const line of settlement.lines) {
      const payment = paymentOf(settlement, line);
      if (payment && !paid.has(line.userId))
        paid.set(line.userId, { ...payment, settlementId: settlement.id });
    }
  }
  return paid;
}
