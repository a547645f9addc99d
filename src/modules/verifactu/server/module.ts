import { z } from 'zod';
import { invoices } from '@modules/invoices';
import {
  draftInvoiceWarnings,
  invoiceIssued,
  invoicePdfHeading,
  mustIssueToday,
} from '@modules/invoices/server';
import { notFound } from '@platform/domain/errors';
import type { Fields, Values } from '@platform/domain/fields';
import { MAX_ID } from '@platform/domain/limits';
import { parseValues } from '@platform/domain/validation/parse';
import { inputSchema } from '@platform/domain/validation/schemas';
import { inTransaction, type Context } from '@platform/server/context';
import { getRow } from '@platform/server/crud/get-rows';
import { authorise } from '@platform/server/crud/write-records';
import { isDemo } from '@platform/server/demo/demo-mark';
import { on } from '@platform/server/events';
import {
  contextOf,
  forAccounts,
  forAdmins,
  ID_PARAMS,
  parsedByHandler,
  type Api,
} from '@platform/server/http/api';
import { sendAttachment } from '@platform/server/http/send-attachment';
import type { ServerModule } from '@platform/server/module';
import { loadSettings } from '@platform/server/settings/settings';
import { tasksAsked } from '@platform/server/tasks';
import type { Overview } from '../domain/records';
import { AMENDMENT_FIELDS, ANNULMENT_FIELDS, verifactu } from '../domain/settings';
import { amendRecord, annulRecord } from './amend-record';
import { declarationPdf, readDeclaration } from './declaration';
import { qrBlock } from './qr-url';
import { countRecords, listRecords, RECORD_VIEWS, loadInvoiceRecords, summariseChains } from './read-records';
import { draftWarnings, loadEnvironment, recordIssue } from './record-issue';
import { SYSTEM, type Invoice } from './record-xml';
import { saveVerifactuSettings } from './save-settings';
import { resumeSending, sendRecords } from './send-records';
import { setRecordAside } from './set-aside';
import { verifyChains } from './verify-chain';
import { chainCheck, verifyChainCommand } from './verify-chain-command';
import { verifactuTasks, verifactuWarnings } from './warnings';

const RECORDS_QUERY = z.strictObject({
  view: z.enum(['all', 'pending', 'to_amend']).default('all'),
  offset: z.coerce.number().int().min(0).max(MAX_ID).default(0),
  limit: z.coerce.number().int().min(1).max(100).default(25),
});

const TAG = verifactu.name;

function mountForAdmins(api: Api): void {
  const settingsPath = `/api/settings/${verifactu.name}`;
  api.get(settingsPath, forAdmins(TAG, 'Read the settings'), (request) =>
    loadSettings(contextOf(request), verifactu),
  );
  api.patch(
    settingsPath,
    forAdmins(TAG, 'Change the settings', { body: parsedByHandler(inputSchema(verifactu.fields)) }),
    (request) => saveVerifactuSettings(contextOf(request), request.body),
  );
  api.get(
    '/api/verifactu',
    forAdmins(TAG, 'Read the state of each chain'),
    async (request): Promise<Overview> => {
      const ctx = contextOf(request);
      return { version: SYSTEM.version, isDemo: await isDemo(ctx), chains: await summariseChains(ctx) };
    },
  );
  api.get(
    '/api/verifactu/records',
    forAdmins(TAG, 'List the records', { querystring: RECORDS_QUERY }),
    async (request) => {
      const ctx = contextOf(request);
      const where = RECORD_VIEWS[request.query.view];
      return { records: await listRecords(ctx, where, request.query), total: await countRecords(ctx, where) };
    },
  );
  api.get(
    '/api/verifactu/records/:id/xml',
    forAdmins(TAG, 'Download a record', { params: ID_PARAMS }),
    async (request, reply) => {
      const record = await contextOf(request)
        .db.selectFrom('verifactu_records')
        .select(['code', 'position', 'xml'])
        .where('id', '=', request.params.id)
        .executeTakeFirst();
      if (!record) throw notFound();
      const name = `verifactu-${record.position}-${record.code}.xml`;
      return sendAttachment(reply, { name, mediaType: 'application/xml', content: Buffer.from(record.xml) });
    },
  );
  api.post(
    '/api/verifactu/records/:id/set-aside',
    forAdmins(TAG, 'Set aside a record that holds up the rest', { params: ID_PARAMS }),
    async (request) => {
      await setRecordAside(contextOf(request), request.params.id);
      return {};
    },
  );
  api.post('/api/verifactu/verify', forAdmins(TAG, 'Verify every chain'), async (request) => {
    const ctx = contextOf(request);
    const report = await verifyChains(ctx);
    if (report.faults.length === 0)
      await ctx.db.updateTable('verifactu_chains').set({ faultAt: null }).execute();
    return report;
  });
  api.post('/api/verifactu/resume', forAdmins(TAG, 'Send again after a failure'), async (request) => {
    await resumeSending(contextOf(request));
    return {};
  });
}

/** For whoever may issue the invoice. It returns the invoice's records. */
function mountAction<F extends Fields>(
  api: Api,
  verb: string,
  summary: string,
  fields: F,
  act: (ctx: Context, invoice: Invoice, input: Values<F>) => Promise<void>,
): void {
  api.post(
    `/api/invoices/:id/verifactu/${verb}`,
    forAccounts(TAG, summary, { params: ID_PARAMS, body: parsedByHandler(inputSchema(fields)) }),
    (request) =>
      inTransaction(contextOf(request), async (ctx) => {
        const invoice = await getRow(ctx, invoices, request.params.id);
        authorise(ctx, 'issue', invoices, invoice);
        await act(ctx, invoice, parseValues(fields, request.body));
        return loadInvoiceRecords(ctx, invoice.id);
      }),
  );
}

function mountForAccounts(api: Api): void {
  api.get('/api/verifactu/warnings', forAccounts(TAG, 'Read what needs attention'), (request) =>
    verifactuWarnings(contextOf(request)),
  );
  api.get('/api/verifactu/declaration', forAccounts(TAG, 'Read the responsible declaration'), (request) =>
    readDeclaration(contextOf(request)),
  );
  api.get(
    '/api/verifactu/declaration/pdf',
    forAccounts(TAG, 'Download the responsible declaration'),
    async (request, reply) => sendAttachment(reply, await declarationPdf(contextOf(request))),
  );
  api.get(
    '/api/invoices/:id/verifactu',
    forAccounts(TAG, "Read an invoice's records", { params: ID_PARAMS }),
    async (request) => {
      const ctx = contextOf(request);
      return loadInvoiceRecords(ctx, (await getRow(ctx, invoices, request.params.id)).id);
    },
  );
  mountAction(api, 'amend', "Send an invoice's record again, corrected", AMENDMENT_FIELDS, amendRecord);
  mountAction(api, 'annul', 'Annul an invoice that should never have existed', ANNULMENT_FIELDS, annulRecord);
}

export default {
  routes(api) {
    mountForAdmins(api);
    mountForAccounts(api);
  },
  jobs: [{ name: 'send VERI*FACTU records', everyMs: 2_000, run: sendRecords }],
  checks: [chainCheck],
  commands: [
    {
      name: 'verify-chain',
      summary: 'Check every VERI*FACTU record against its hash and the one before it',
      run: verifyChainCommand,
    },
  ],
  listeners: [
    on(invoicePdfHeading, (ctx, invoice) => qrBlock(ctx, invoice.id)),
    on(invoiceIssued, recordIssue),
    on(draftInvoiceWarnings, draftWarnings),
    on(tasksAsked, verifactuTasks),
    on(mustIssueToday, async (ctx) => Boolean(await loadEnvironment(ctx))),
  ],
} satisfies ServerModule;
