import { ISSUED_ELSEWHERE_FIELDS } from '@domain/invoicing/issued-elsewhere';
import { ordinarySeries } from '@domain/invoicing/series';
import { forbidden } from '@domain/errors';
import { recordPath, type Warning } from '@domain/resource';
import { invoices } from '@domain/resources/bills/invoices';
import { billing } from '@domain/resources/settings/billing';
import { inputSchema } from '@domain/validation/schemas';
import type { Context } from '@server/context';
import { defineBehaviour } from '@server/crud/behaviour';
import { LIST_PARAMETERS, type QueryString } from '@server/crud/list-query';
import { presentOne } from '@server/crud/read-records';
import { emit } from '@server/events';
import type { Feature } from '@server/feature';
import { checkedLater, contextOf, type Api } from '@server/http/api';
import { loadSettings } from '@server/settings/settings';
import { cancellationWarning } from '../bookings/cancellation-warning';
import { OWED_VIEWS, readAgeing } from './ageing';
import { correctInvoice, duplicateInvoice } from './correct-invoice';
import { draftInvoiceWarnings } from './events';
import type { Invoice } from './invoice';
import { invoicePdf } from './invoice-pdf';
import { issueInvoice, planIssue } from './issue-invoice';
import { recordPayment, undoPayment } from './payments';
import { prepareInvoice } from './prepare-invoice';
import { presentInvoices } from './present-invoices';
import { recordIssuedElsewhere } from './record-issued-elsewhere';
import { sendInvoice } from './send-invoice';

/** A booking is sometimes billed in parts, so another invoice for it is only pointed out. */
async function billedAlready(ctx: Context, { id, bookingId, correctsId }: Invoice): Promise<Warning[]> {
  if (!bookingId || correctsId) return [];
  const others = await ctx.db
    .selectFrom('invoices')
    .select(['id', 'label'])
    .where('bookingId', '=', bookingId)
    .where('id', '<>', id)
    .where('correctsId', 'is', null)
    .where('status', 'in', ['issued', 'part_paid', 'paid'])
    .orderBy('id')
    .execute();
  return others.map((other) => ({
    code: 'booking_billed_already',
    params: { name: other.label },
    path: recordPath(invoices, other.id),
  }));
}

const behaviour = defineBehaviour(invoices, {
  prepare: prepareInvoice,
  present: presentInvoices,
  views: OWED_VIEWS,

  async warnings(ctx, invoice) {
    if (invoice.status !== 'draft') return [];
    return [
      ...(await planIssue(ctx, invoice)).obstacles,
      ...(await billedAlready(ctx, invoice)),
      ...(invoice.correctsId ? [] : await cancellationWarning(ctx, invoice)),
      ...(await emit(ctx, draftInvoiceWarnings, invoice)).flat(),
    ];
  },

  actions: {
    issue: issueInvoice,
    payments: recordPayment,
    'undo-payment': undoPayment,
    send: sendInvoice,
    correct: correctInvoice,
    duplicate: duplicateInvoice,
  },
  downloads: { pdf: invoicePdf },
});

function routes(api: Api): void {
  const route = (summary: string, inputs = {}) => ({
    config: { access: 'account' } as const,
    schema: { tags: [invoices.name], summary, ...inputs },
  });

  api.get(
    '/api/invoices/ageing',
    route('Add up what is owed, by age', { querystring: checkedLater(LIST_PARAMETERS) }),
    (request) => readAgeing(contextOf(request), request.query as QueryString),
  );
  api.get('/api/invoices/series', route('List the series of ordinary invoices'), async (request) => {
    const ctx = contextOf(request);
    if (!ctx.actor.ability.can('create', invoices.name)) throw forbidden();
    return ordinarySeries(await loadSettings(ctx, billing));
  });
  api.post(
    '/api/invoices/issued-elsewhere',
    {
      ...route('Record an invoice issued elsewhere', {
        body: checkedLater(inputSchema(ISSUED_ELSEWHERE_FIELDS)),
      }),
      config: { access: 'account', creates: true },
    },
    async (request, reply) => {
      const ctx = contextOf(request);
      return reply
        .code(201)
        .send(await presentOne(ctx, invoices, await recordIssuedElsewhere(ctx, request.body)));
    },
  );
}

export default { behaviours: [behaviour], routes } satisfies Feature;
