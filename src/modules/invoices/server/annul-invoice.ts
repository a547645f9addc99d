import { conflict } from '@platform/domain/errors';
import type { BaseContext } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { changeRow } from '@platform/server/crud/write-rows';
import { emit } from '@platform/server/events';
import { balanceOf } from '../domain/balance';
import { invoices } from '../resource';
import { invoiceRecorded } from './events';
import { originalOf, type Invoice } from './invoice';
import { refuseIfWrittenOff } from './write-off';

/** For an invoice that should never have existed. It keeps its number, and counts nowhere. */
export async function annulInvoice(ctx: BaseContext, invoice: Invoice): Promise<Invoice> {
  const original = await originalOf(ctx, invoice);
  refuseIfWrittenOff(original ?? invoice);
  if (invoice.paidCents !== 0) throw conflict('annul_has_payments');
  const correctives = await getRowsUnchecked(ctx, invoices, { correctsId: (original ?? invoice).id });
  // A later corrective was worked out from what this one left standing.
  if (correctives.some(({ id, status }) => id > invoice.id && status !== 'annulled'))
    throw conflict('annul_has_correctives');
  if (original) {
    const correctedCents = original.correctedCents - invoice.totalCents;
    const balance = balanceOf({ ...original, correctedCents });
    await changeRow(ctx, invoices, original, { correctedCents, ...balance }, 'correct');
  }
  const annulled = await changeRow(
    ctx,
    invoices,
    invoice,
    { status: 'annulled', outstandingCents: 0 },
    'annul',
  );
  await emit(ctx, invoiceRecorded, annulled);
  return annulled;
}
