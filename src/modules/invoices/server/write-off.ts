/** Giving up on what a customer owes. The invoice and its VAT stand, and the rest becomes a loss. */
import { conflict, invalid } from '@platform/domain/errors';
import type { Context } from '@platform/server/context';
import { changeRow } from '@platform/server/crud/write-rows';
import { emit } from '@platform/server/events';
import { today } from '@platform/server/settings/settings';
import { balanceOf } from '../domain/balance';
import { invoices } from '../resource';
import { writeOffChanged } from './events';
import type { Invoice, InvoiceValues } from './invoice';

async function change(
  ctx: Context,
  invoice: Invoice,
  changes: Partial<InvoiceValues>,
  verb: string,
): Promise<Invoice> {
  const changed = await changeRow(ctx, invoices, invoice, changes, verb);
  await emit(ctx, writeOffChanged, changed);
  return changed;
}

export async function writeOff(
  ctx: Context,
  invoice: Invoice,
  input: Pick<Invoice, 'writtenOffOn'>,
): Promise<Invoice> {
  const writtenOffOn = input.writtenOffOn ?? (await today(ctx));
  if (writtenOffOn < invoice.listedOn) throw invalid({ writtenOffOn: 'before_original' });
  return change(ctx, invoice, { writtenOffOn, status: 'written_off', outstandingCents: 0 }, 'write-off');
}

export const undoWriteOff = (ctx: Context, invoice: Invoice): Promise<Invoice> =>
  change(ctx, invoice, { writtenOffOn: null, ...balanceOf(invoice) }, 'undo-write-off');

/** The loss is what was owed that day, so nothing may move the balance under it. */
export function refuseIfWrittenOff({ status, code }: Invoice): void {
  if (status === 'written_off') throw conflict('invoice_written_off', { name: code ?? '' });
}
