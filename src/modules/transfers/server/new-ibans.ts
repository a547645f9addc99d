/** The flag on a file that pays an IBAN at which no admin has looked yet. It stops nothing, as scripts make files too. */
import { friendlyFormatIBAN } from 'ibantools';
import { payrolls } from '@modules/payrolls';
import { purchases } from '@modules/purchases';
import { dayAt, formatDay } from '@platform/domain/dates';
import { actionPath, recordPath, type Row, type Warning } from '@platform/domain/resource';
import type { Context } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { changeRow } from '@platform/server/crud/write-rows';
import { readerOf } from '@platform/server/settings/settings';
import { transfers } from '../resource';
import { withPayees } from './payable';
import { withCreditors } from './payable-purchases';
import { confirmIban, findIbanDoubt, type Payee } from './trusted-ibans';

type TransferFile = Row<typeof transfers>;

interface Destination {
  payee: Payee;
  name: string;
  iban: string;
  /** The payee has had another IBAN since the file was made. */
  isOutdated: boolean;
  purchaseId?: number;
}

/** One for each payee and IBAN, however many lines pay them. */
async function loadDestinations(ctx: Context, file: TransferFile): Promise<Destination[]> {
  const payslips = await withPayees(
    ctx,
    await getRowsUnchecked(ctx, payrolls, { id: file.lines.map(({ payrollId }) => payrollId) }),
  );
  const bills = await getRowsUnchecked(ctx, purchases, {
    id: file.purchases.map(({ purchaseId }) => purchaseId),
  });
  const creditors = await withCreditors(ctx, bills);
  const salaries = file.lines.map(({ payrollId, name, iban }): Destination => {
    const now = payslips.find(({ id }) => id === payrollId);
    return {
      payee: { table: 'users', id: now?.professionalId ?? 0 },
      name,
      iban,
      isOutdated: now?.iban !== iban,
    };
  });
  const others = file.purchases.map(({ purchaseId, name, iban }): Destination => {
    const { paidById, supplierId, freelancerId } = bills.find(({ id }) => id === purchaseId) ?? {};
    const payee: Payee = paidById
      ? { table: 'users', id: paidById }
      : { table: 'contacts', id: supplierId ?? 0, freelancerId };
    const isOutdated = creditors.find(({ id }) => id === purchaseId)?.iban !== iban;
    return { payee, name, iban, isOutdated, purchaseId };
  });
  const keyOf = ({ payee, iban }: Destination): string => JSON.stringify([payee, iban]);
  return [...new Map([...others, ...salaries].map((each) => [keyOf(each), each])).values()];
}

export async function ibanWarnings(ctx: Context, file: TransferFile): Promise<Warning[]> {
  const { t, timeZone } = await readerOf(ctx);
  const warnings: Warning[] = [];
  for (const { payee, name, iban, isOutdated, purchaseId } of await loadDestinations(ctx, file)) {
    // An outdated payslip says so among its other doubts.
    if (isOutdated && purchaseId)
      warnings.push({
        code: 'transfer_iban_changed',
        params: { name },
        path: recordPath(purchases, purchaseId),
      });
    const doubt = isOutdated ? undefined : await findIbanDoubt(ctx, payee, iban);
    if (!doubt) continue;
    const { knownIban, lastChange } = doubt;
    const params = {
      name,
      iban: friendlyFormatIBAN(iban) ?? iban,
      known: friendlyFormatIBAN(knownIban ?? undefined) ?? t('transfers.noIban'),
      actor: lastChange?.actorName ?? '—',
      day: lastChange ? formatDay(dayAt(new Date(lastChange.at), timeZone)) : '—',
    };
    warnings.push({
      code: 'transfer_iban_new',
      params,
      path: actionPath(transfers, file.id, 'confirm-ibans'),
    });
  }
  return warnings;
}

/** Confirms what the file says, which is what the admin saw, and never an IBAN that was entered since. */
export async function confirmIbans(ctx: Context, file: TransferFile): Promise<TransferFile> {
  for (const { payee, iban, isOutdated } of await loadDestinations(ctx, file))
    if (!isOutdated) await confirmIban(ctx, payee, iban);
  return changeRow(ctx, transfers, file, {}, 'confirm-ibans');
}
