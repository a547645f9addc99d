import { sql } from 'kysely';
import { payrolls } from '@modules/payrolls';
import { formatDay } from '@platform/domain/dates';
import { formatMoney } from '@platform/domain/numbers';
import { recordPath, type Row, type Warning } from '@platform/domain/resource';
import type { Context } from '@platform/server/context';
import { getRows, getRowsUnchecked } from '@platform/server/crud/get-rows';
import type { PayablePayslip } from '../domain/payable';
import { transfers } from '../resource';
import { ibanWarnings } from './new-ibans';
import { withPayees } from './payable';

type TransferFile = Row<typeof transfers>;

function doubtsAbout(ctx: Context, line: TransferFile['lines'][number], now: PayablePayslip): Warning[] {
  const { earlierPayment: earlier, overlappingId, iban, oncePaidOn } = now;
  const paid = earlier && {
    paid: formatMoney(earlier.paidCents, ctx.locale),
    day: formatDay(earlier.paidOn),
  };
  const applies = {
    transfer_pays_again: earlier && line.pays !== 'difference',
    transfer_pays_difference: earlier && line.pays === 'difference',
    transfer_payslip_twin: overlappingId,
    transfer_iban_changed: iban !== line.iban,
  };
  const doubts = Object.entries(applies).flatMap(([code, holds]) =>
    holds ? { code, params: { name: line.name, ...paid } } : [],
  );
  return oncePaidOn
    ? [{ code: 'payslip_once_paid', params: { name: line.name, day: formatDay(oncePaidOn) } }, ...doubts]
    : doubts;
}

/** What would make the bank pay twice or pay the wrong account. */
export async function transferWarnings(ctx: Context, file: TransferFile): Promise<Warning[]> {
  if (file.status !== 'pending') return [];
  const payslips = await getRowsUnchecked(ctx, payrolls, {
    id: file.lines.map(({ payrollId }) => payrollId),
  });
  const unpaid = await withPayees(
    ctx,
    payslips.filter(({ status }) => status !== 'paid'),
  );
  const doubts = file.lines.flatMap((line) => {
    const now = unpaid.find(({ id }) => id === line.payrollId);
    const found = now
      ? doubtsAbout(ctx, line, now)
      : [{ code: 'transfer_payslip_paid', params: { name: line.name } }];
    return found.map((warning) => ({ ...warning, path: recordPath(payrolls, line.payrollId) }));
  });
  return [...(await ibanWarnings(ctx, file)), ...doubts];
}

/** Paying by other means a payslip that waits in a file pays it twice, or dates its withholding too early. */
export async function pendingFileWarnings(ctx: Context, { id }: { id: number }): Promise<Warning[]> {
  const holdsIt = sql<boolean>`status = 'pending' and id in (select "parentId" from transfers_lines where "payrollId" = ${id})`;
  return (await getRows(ctx, transfers, holdsIt)).map((file) => ({
    code: 'payslip_in_pending_file',
    params: { name: file.label, day: formatDay(file.executionDate) },
    path: recordPath(transfers, file.id),
  }));
}
