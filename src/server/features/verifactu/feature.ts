import { z } from 'zod';
import { MAX_ID } from '@domain/limits';
import { invoices } from '@domain/resources/bills/invoices';
import { parseValues } from '@domain/validation/parse';
import { inputSchema } from '@domain/validation/schemas';
import type { Overview } from '@domain/verifactu/records';
import { AMENDMENT_FIELDS, verifactu } from '@domain/verifactu/settings';
import { notFound } from '@domain/errors';
import { inTransaction } from '@server/context';
import { findRow } from '@server/crud/load-rows';
import { authorise } from '@server/crud/write-records';
import { isDemo } from '@server/demo/demo-mark';
import { on } from '@server/events';
import type { Feature } from '@server/feature';
import { checkedLater, contextOf, ID_PARAMS, type Api } from '@server/http/api';
import { sendAttachment } from '@server/http/send-attachment';
import { loadSettings } from '@server/settings/settings';
import { invoiceIssued } from '../invoices/events';
import { amendRecord, recordIssue } from './append-record';
import { declarationPdf, readDeclaration } from './declaration';
import { countRecords, listRecords, RECORD_VIEWS, recordsOfInvoice, summariseChains } from './read-records';
import { SYSTEM } from './record-xml';
import { saveVerifactuSettings } from './save-settings';
import { resumeSending, sendRecords } from './send-records';
import { verifyChains } from './verify-chain';
import { verifactuWarnings } from './warnings';

const RECORDS_QUERY = z.strictObject({
  view: z.enum(['all', 'pending', 'to_amend']).default('all'),
  offset: z.coerce.number().int().min(0).max(MAX_ID).default(0),
  limit: z.coerce.number().int().min(1).max(100).default(25),
});

const route = <Inputs extends object>(access: 'account' | 'admin', summary: string, inputs?: Inputs) => ({
  config: { access },
  schema: { tags: [verifactu.name], summary, ...(inputs as Inputs) },
});

function mountPanel(api: Api): void {
  const settingsPath = `/api/settings/${verifactu.name}`;
  api.get(settingsPath, route('admin', 'Read the settings'), (request) =>
    loadSettings(contextOf(request), verifactu),
  );
  api.patch(
    settingsPath,
    route('admin', 'Change the settings', { body: checkedLater(inputSchema(verifactu.fields)) }),
    (request) => saveVerifactuSettings(contextOf(request), request.body),
  );
  api.get(
    '/api/verifactu',
    route('admin', 'Read the state of each chain'),
    async (request): Promise<Overview> => {
      const ctx = contextOf(request);
      return { version: SYSTEM.version, isDemo: await isDemo(ctx), chains: await summariseChains(ctx) };
    },
  );
  api.get(
    '/api/verifactu/records',
    route('admin', 'List the records', { querystring: RECORDS_QUERY }),
    async (request) => {
      const ctx = contextOf(request);
      const where = RECORD_VIEWS[request.query.view];
      return { records: await listRecords(ctx, where, request.query), total: await countRecords(ctx, where) };
    },
  );
  api.get(
    '/api/verifactu/records/:id/xml',
    route('admin', 'Download a record', { params: ID_PARAMS }),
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
  api.post('/api/verifactu/verify', route('admin', 'Verify every chain'), async (request) => {
    const ctx = contextOf(request);
    const report = await verifyChains(ctx);
    if (report.faults.length === 0)
      await ctx.db.updateTable('verifactu_chains').set({ faultAt: null }).execute();
    return report;
  });
  api.post('/api/verifactu/resume', route('admin', 'Send again after a failure'), async (request) => {
    await resumeSending(contextOf(request));
    return {};
  });
}

function mountShared(api: Api): void {
  api.get('/api/verifactu/warnings', route('account', 'Read what needs attention'), (request) =>
    verifactuWarnings(contextOf(request)),
  );
  api.get('/api/verifactu/declaration', route('account', 'Read the responsible declaration'), (request) =>
    readDeclaration(contextOf(request)),
  );
  api.get(
    '/api/verifactu/declaration/pdf',
    route('account', 'Download the responsible declaration'),
    async (request, reply) => sendAttachment(reply, await declarationPdf(contextOf(request))),
  );
  api.get(
    '/api/invoices/:id/verifactu',
    route('account', "Read an invoice's records", { params: ID_PARAMS }),
    async (request) => {
      const ctx = contextOf(request);
      return recordsOfInvoice(ctx, (await findRow(ctx, invoices, request.params.id)).id);
    },
  );
  api.post(
    '/api/invoices/:id/verifactu/amend',
    route('account', "Send an invoice's record again, corrected", {
      params: ID_PARAMS,
      body: checkedLater(inputSchema(AMENDMENT_FIELDS)),
    }),
    (request) =>
      inTransaction(contextOf(request), async (ctx) => {
        const invoice = await findRow(ctx, invoices, request.params.id);
        authorise(ctx, 'issue', invoices, invoice);
        await amendRecord(ctx, invoice, parseValues(AMENDMENT_FIELDS, request.body));
        return recordsOfInvoice(ctx, invoice.id);
      }),
  );
}

export default {
  routes(api) {
    mountPanel(api);
    mountShared(api);
  },
  jobs: [{ name: 'send VERI*FACTU records', everyMs: 2_000, run: sendRecords }],
  listeners: [on(invoiceIssued, recordIssue)],
} satisfies Feature;
