import { randomBytes } from 'node:crypto';
import { billing } from '@modules/invoices';
import { totalPaid } from '@modules/payments';
import { payrolls } from '@modules/payrolls';
import { earliestPaymentOf, refuseEarlyPayment } from '@modules/payrolls/server';
import { formatDay, wallClock } from '@platform/domain/dates';
import { conflict, invalid, refuseIfAny, type FieldErrors } from '@platform/domain/errors';
import type { Values } from '@platform/domain/fields';
import { organisation } from '@platform/domain/organisation';
import type { Context } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { takeTurns } from '@platform/server/db/take-turns';
import { loadSettings } from '@platform/server/settings/settings';
import type { PayablePayslip } from '../domain/payable';
import { recoveries, transferAmount, type Pays } from '../domain/transfer-amount';
import type { transfers } from '../resource';
import { ibanProblem } from './iban-problem';
import { withPayees } from './payable';
import { purchaseRowsFor } from './payable-purchases';
import { payerAddressFor } from './payer-address';
import { sepaText } from './sepa-xml';

type TransferValues = Values<typeof transfers.fields>;

/** The pattern of the older schema, which the newer one also accepts. */
const BIC = /^[A-Z]{6}[A-Z2-9][A-NP-Z\d]([A-Z\d]{3})?$/;
const SUFFIX = /^[A-Z\d]{3}$/;

/** Only the office knows whether an earlier payment came back, so it must say how much to send. */
function problemWith(payslip: PayablePayslip, pays: Pays): string | null {
  if (payslip.obstacle) return payslip.obstacle;
  if (payslip.earlierPayment && !pays) return 'transfer_paid_before';
  return transferAmount(payslip, pays) > 0 ? null : 'transfer_nothing_to_pay';
}

/** Checks a new file and freezes what it will say. Its payslips stay locked until it is written. */
export async function prepareTransfer(ctx: Context, next: TransferValues): Promise<Partial<TransferValues>> {
  const payer = await loadSettings(ctx, organisation);
  const { name, taxId, timeZone } = payer;
  if (!name || !sepaText(name) || !taxId) throw conflict('transfer_organisation_incomplete');
  const { day, time } = wallClock(ctx.now, timeZone);
  const debtorIban = next.debtorIban ?? (await loadSettings(ctx, billing)).iban;
  const bic = next.bic?.toUpperCase() ?? null;
  const suffix = next.suffix.toUpperCase();

  const errors: FieldErrors = next.lines.length + next.purchases.length > 0 ? {} : { lines: 'required' };
  const problem = debtorIban ? ibanProblem(debtorIban) : 'required';
  if (problem) errors.debtorIban = problem;
  if (next.executionDate < day) errors.executionDate = 'transfer_date_past';
  if (bic && !BIC.test(bic)) errors.bic = 'invalid_bic';
  if (!SUFFIX.test(suffix)) errors.suffix = 'transfer_suffix_invalid';

  const ids = next.lines.map(({ payrollId }) => payrollId);
  // Two files made at once would each recover the same debt.
  await takeTurns(ctx);
  const rows = await getRowsUnchecked(ctx, payrolls, { id: ids });
  const payslips = await withPayees(ctx, rows);
  const paysOf = ({ id, earlierPayment }: PayablePayslip): Pays =>
    (earlierPayment && next.lines[ids.indexOf(id)]?.pays) ?? null;
  for (const payslip of payslips) {
    const cause = problemWith(payslip, paysOf(payslip));
    if (cause) errors[`lines.${ids.indexOf(payslip.id)}.payrollId`] = cause;
  }
  refuseIfAny(errors);
  // Refused now, or the bank would pay on a day that the payslip then cannot record.
  for (const row of rows)
    refuseEarlyPayment(next.executionDate, earliestPaymentOf(row), row.label, 'executionDate');

  const bills = await purchaseRowsFor(ctx, next.purchases);
  const recovered = recoveries(payslips, (payslip) => transferAmount(payslip, paysOf(payslip)));
  const lines = payslips.map((payslip, index) => ({
    payrollId: payslip.id,
    name: payslip.name,
    iban: payslip.iban ?? '',
    concept: `Nómina ${formatDay(payslip.date)} ${payslip.concept ?? ''}`.trim(),
    earlierPaidCents: payslip.earlierPayment?.paidCents ?? null,
    earlierPaidOn: payslip.earlierPayment?.paidOn ?? null,
    pays: paysOf(payslip),
    recoveredCents: recovered[index] || null,
    amountCents: transferAmount(payslip, paysOf(payslip)) - (recovered[index] ?? 0),
  }));
  const totalCents = totalPaid([...lines, ...bills]);
  if (totalCents === 0) throw invalid({ lines: 'transfer_nothing_to_pay' });
  const address = payerAddressFor([debtorIban ?? '', ...[...lines, ...bills].map(({ iban }) => iban)], payer);
  return {
    // Banks refuse an id that they have seen, and a counter would repeat after restoring a backup.
    reference: `NOM-${day.replaceAll('-', '')}-${randomBytes(3).toString('hex').toUpperCase()}`,
    debtor: { name, taxId, createdAt: `${day}T${time}`, address },
    debtorIban,
    bic,
    suffix,
    lines,
    payslipCount: lines.length,
    purchases: bills,
    isGrouped: true,
    totalCents,
  };
}
