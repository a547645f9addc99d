import { invoices } from '@modules/invoices';
import type { Invoice } from '@modules/invoices/server';
import { recordPath } from '@platform/domain/resource';
import { peekRowsUnchecked } from '@platform/server/crud/get-rows';
import type { Source } from './sources';

/** An invoice's second entry, on a day of its own: what was still owed becomes a loss of its job. */
export const WRITE_OFFS: Source<Invoice> = {
  name: 'write-offs',
  table: 'invoices',
  load: (ctx, ids) => peekRowsUnchecked(ctx, invoices, { id: ids, status: 'written_off' }),
  async entryOf(_, invoice) {
    const { writtenOffOn: date, producerId: contactId, projectId } = invoice;
    if (!date) return undefined;
    const cents = invoice.totalCents + invoice.correctedCents - invoice.paidCents;
    return {
      date,
      concept: invoice.label,
      path: recordPath(invoices, invoice.id),
      postings: [
        { purpose: 'badDebts', cents, contactId, projectId },
        { purpose: 'customers', cents: -cents, contactId },
      ],
    };
  },
};
