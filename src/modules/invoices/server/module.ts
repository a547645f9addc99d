import { forbidden } from '@platform/domain/errors';
import { inputSchema } from '@platform/domain/validation/schemas';
import { defineBehaviour } from '@platform/server/crud/behaviour';
import { LIST_PARAMETERS, type QueryString } from '@platform/server/crud/list-query';
import { presentOne } from '@platform/server/crud/read-records';
import { changeRow } from '@platform/server/crud/write-rows';
import { contextOf, forAccounts, ID_PARAMS, parsedByHandler, type Api } from '@platform/server/http/api';
import type { ServerModule } from '@platform/server/module';
import { loadSettings } from '@platform/server/settings/settings';
import { ISSUED_ELSEWHERE_FIELDS } from '../domain/issued-elsewhere';
import { ordinarySeries } from '../domain/series';
import { invoices } from '../resource';
import { billing } from '../settings';
import { OWED_VIEWS, readAgeing } from './ageing';
import { amountsCheck, numberingCheck } from './check-invoices';
import { COMPUTED_FIELDS } from './computed-fields';
import { correctInvoice, duplicateInvoice } from './correct-invoice';
import { draftWarnings } from './draft-warnings';
import { invoiceImporter } from './invoice-importer';
import { invoicePdf } from './invoice-pdf';
import { issueInvoice, loadIssueDay } from './issue-invoice';
import { creditWarnings, payFromCredit, paymentWarnings, recordPayment, undoPayment } from './payments';
import { prepareInvoice } from './prepare-invoice';
import { recordIssuedElsewhere } from './record-issued-elsewhere';
import { sendInvoice } from './send-invoice';
import { sharedInvoice } from './shared-invoice';
import { withdrawInvoice } from './withdraw-invoice';

const behaviour = defineBehaviour(invoices, {
  importer: invoiceImporter,
  prepare: prepareInvoice,
  computed: COMPUTED_FIELDS,
  views: OWED_VIEWS,
  warnings: async (ctx, invoice) =>
    invoice.status === 'draft'
      ? draftWarnings(ctx, invoice)
      : [...(await paymentWarnings(ctx, invoice)), ...(await creditWarnings(ctx, invoice))],

  actions: {
    issue: issueInvoice,
    payments: recordPayment,
    'undo-payment': undoPayment,
    withdraw: withdrawInvoice,
    send: sendInvoice,
    'use-credit': payFromCredit,
    promise: (ctx, invoice, input) => changeRow(ctx, invoices, invoice, input, 'promise'),
    present: (ctx, invoice, input) => changeRow(ctx, invoices, invoice, input, 'present'),
    correct: correctInvoice,
    duplicate: duplicateInvoice,
  },
  downloads: { pdf: invoicePdf },
});

function routes(api: Api): void {
  api.get(
    '/api/invoices/ageing',
    forAccounts(invoices.name, 'Add up what is owed, by age', {
      querystring: parsedByHandler(LIST_PARAMETERS),
    }),
    (request) => readAgeing(contextOf(request), request.query as QueryString),
  );
  api.get(
    '/api/invoices/series',
    forAccounts(invoices.name, 'List the series of ordinary invoices'),
    async (request) => {
      const ctx = contextOf(request);
      if (!ctx.actor.ability.can('create', invoices.name)) throw forbidden();
      return ordinarySeries(await loadSettings(ctx, billing));
    },
  );
  api.get(
    '/api/invoices/:id/issue-day',
    forAccounts(invoices.name, "Today's date, and whether the invoice should bear it", { params: ID_PARAMS }),
    (request) => loadIssueDay(contextOf(request), request.params.id),
  );
  api.post(
    '/api/invoices/issued-elsewhere',
    forAccounts(
      invoices.name,
      'Record an invoice issued elsewhere',
      {
        body: parsedByHandler(inputSchema(ISSUED_ELSEWHERE_FIELDS)),
      },
      { creates: true },
    ),
    async (request, reply) => {
      const ctx = contextOf(request);
      return reply
        .code(201)
        .send(await presentOne(ctx, invoices, await recordIssuedElsewhere(ctx, request.body)));
    },
  );
}

export default {
  behaviours: [behaviour],
  routes,
  listeners: [sharedInvoice],
  checks: [numberingCheck, amountsCheck],
} satisfies ServerModule;
