import { advanceChanged } from '@modules/advances/server';
import { invoiceIssued, invoiceRecorded, writeOffChanged } from '@modules/invoices/server';
import { openingDayChanged } from '@modules/opening/server';
import { loadPayments, paymentMatched, paymentRecorded, paymentUndone } from '@modules/payments/server';
import { debtRequested, payslipChanged, type Payslip } from '@modules/payrolls/server';
import { purchases, type Purchase } from '@modules/purchases';
import { purchaseChanged } from '@modules/purchases/server';
import { settlementChanged } from '@modules/settlements/server';
import { retentionEnded } from '@modules/users/server';
import { formatMoney } from '@platform/domain/numbers';
import type { Warning } from '@platform/domain/resource';
import { isGranted } from '@platform/domain/roles';
import type { BaseContext, Context } from '@platform/server/context';
import { extendBehaviour } from '@platform/server/crud/behaviour';
import { on } from '@platform/server/events';
import { contextOf, forAccounts, idParam, type Api } from '@platform/server/http/api';
import { sendAttachment } from '@platform/server/http/send-attachment';
import type { ServerModule } from '@platform/server/module';
import { postStoredDocuments } from './catch-up';
import { journalCheck } from './check-journal';
import { EXPORT_QUERY, exportJournal } from './export-journal';
import { followOpeningDay, openings } from './opening-balances';
import { forgetName, post } from './post';
import { JOURNAL_QUERY, PERIOD_QUERY, readBalances, readJournal, sumJournal } from './read-journal';
import { posting, SOURCES } from './sources';
import { manualEntries } from './typed-entries';
import { WRITE_OFFS } from './write-offs';

const TAG = 'ledger';

async function postPayslip(ctx: BaseContext, payslip: Payslip): Promise<void> {
  await posting(SOURCES.payrolls)(ctx, payslip);
  for (const payment of await loadPayments(ctx, 'payrollId', payslip.id))
    await posting(SOURCES.payments)(ctx, payment);
}

/** Spending more than a fund holds is allowed, as the project's next jobs fill it again. */
async function fundWarnings(
  ctx: Context,
  { status, borneBy, projectId, costCents }: Purchase,
): Promise<Warning[]> {
  if (status !== 'draft' || borneBy !== 'fund' || !projectId || !isGranted(ctx.actor.role)) return [];
  const cents = 0 - (await sumJournal(ctx, { purpose: 'fund', projectId }));
  return cents < costCents
    ? [{ code: 'fund_exceeded', params: { amount: formatMoney(cents, ctx.locale) } }]
    : [];
}

function routes(api: Api): void {
  api.get(
    '/api/ledger/balances',
    forAccounts(TAG, 'Debits and credits by account', { querystring: PERIOD_QUERY }),
    (request) => readBalances(contextOf(request), request.query),
  );
  api.get(
    '/api/ledger/journal',
    forAccounts(TAG, 'A page of the journal', {
      querystring: JOURNAL_QUERY.extend({ page: idParam.default(1) }),
    }),
    (request) => readJournal(contextOf(request), request.query),
  );
  api.get(
    '/api/ledger/export',
    forAccounts(TAG, 'The journal for another program', { querystring: EXPORT_QUERY }),
    async (request, reply) => sendAttachment(reply, await exportJournal(contextOf(request), request.query)),
  );
}

export default {
  behaviours: [manualEntries, openings, extendBehaviour(purchases, { warnings: fundWarnings })],
  routes,
  checks: [journalCheck],
  catchUp: postStoredDocuments,
  listeners: [
    on(invoiceIssued, posting(SOURCES.invoices)),
    on(invoiceRecorded, posting(SOURCES.invoices)),
    on(writeOffChanged, posting(WRITE_OFFS)),
    on(purchaseChanged, posting(SOURCES.purchases)),
    on(payslipChanged, postPayslip),
    on(settlementChanged, posting(SOURCES.settlements)),
    on(advanceChanged, posting(SOURCES.advances)),
    on(paymentRecorded, posting(SOURCES.payments)),
    on(paymentMatched, posting(SOURCES.payments)),
    on(paymentUndone, (ctx, { id }) => post(ctx, 'payments', id, undefined)),
    on(debtRequested, (ctx, { professionalId }) =>
      sumJournal(ctx, { purpose: 'memberDebts', userId: professionalId }),
    ),
    on(openingDayChanged, followOpeningDay),
    on(retentionEnded, forgetName),
  ],
} satisfies ServerModule;
