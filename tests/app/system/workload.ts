/**
 * An office at work, for the crash test. Each step of a job is a request and its proof: a `table where condition`
 * that exactly one row must match from the moment that the request is acknowledged.
 */
import { expect } from 'vitest';
import { startApp } from '@support/app';
import { adminOf } from '@support/installation';
import { line, OWN_IBAN, SUPPLIER_IBAN } from '@support/office';

export const KINDS = ['issuing', 'approving', 'paying', 'closing'];

const MONTH = '2026-08';
const PAID_ON = '2026-09-05';

const audited = (resource: string, id: number, action: string) =>
  `audit where resource = '${resource}' and "recordId" = ${id} and action = '${action}'`;

const payment = (resource: string, key: string, id: number, amountCents: number) => ({
  kind: 'paying',
  path: `/api/${resource}/${id}/payments`,
  body: { date: PAID_ON, amountCents },
  proof: `payments where "${key}" = ${id} and "amountCents" = ${amountCents}`,
});

const creation = (resource: string, column: string, body) => ({
  path: `/api/${resource}`,
  body,
  proof: `${resource} where ${column} = '${body[column]}'`,
});

function* bill(name: string, { invoice, acknowledged }) {
  const { id } = yield creation('invoices', 'concept', invoice(name));
  const { code } = yield {
    kind: 'issuing',
    path: `/api/invoices/${id}/issue`,
    proof: `verifactu_records where "invoiceId" = ${id}`,
  };
  acknowledged.push(`invoices where id = ${id} and code = '${code}'`);
  // Parts, as the balance would refuse a second payment of the whole.
  for (const cents of [210_00, 1000_00]) yield payment('invoices', 'invoiceId', id, cents);
}

function* buy(name: string, { invoice }) {
  const { id } = yield creation('purchases', 'concept', {
    supplierId: invoice().producerId,
    supplierCode: name,
    concept: name,
    date: `${MONTH}-01`,
    lines: [line(100_00)],
  });
  yield {
    kind: 'approving',
    path: `/api/purchases/${id}/approve`,
    proof: audited('purchases', id, 'approve'),
  };
  yield payment('purchases', 'purchaseId', id, 21_00);
}

/** One large and one small job, so that closing the month adds a payslip that adjusts their contributions. */
function* payMonth(name: string) {
  const artist = { name, contributionGroup: '3', irpfRate: 2, iban: SUPPLIER_IBAN };
  const { id: professionalId } = yield creation('users', 'name', artist);
  const lines = [];
  for (const [day, grossCents] of [
    [10, 9000_00],
    [20, 100_00],
  ]) {
    const job = { professionalId, concept: `${name} ${day}`, date: `${MONTH}-${day}`, days: 1, grossCents };
    const { id } = yield creation('payrolls', 'concept', job);
    yield {
      kind: 'approving',
      path: `/api/payrolls/${id}/approve`,
      proof: audited('payrolls', id, 'approve'),
    };
    lines.push({ payrollId: id });
  }
  const { id } = yield {
    path: '/api/transfers',
    body: { executionDate: '2099-01-01', debtorIban: OWN_IBAN, lines },
    proof: `transfers_lines where "payrollId" = ${lines[0].payrollId}`,
  };
  yield {
    kind: 'paying',
    path: `/api/transfers/${id}/pay`,
    body: { paidOn: PAID_ON },
    proof: `payments where "payrollId" = ${lines[1].payrollId}`,
  };
  yield {
    kind: 'closing',
    path: `/api/pay-months/${MONTH}/close`,
    doneAlready: 'month_closed_already',
    proof: `payrolls where "professionalId" = ${professionalId} and "isAdjustment" = 1`,
  };
  yield { path: `/api/pay-months/${MONTH}/reopen` };
}

/** Does one job after another. After a kill it repeats the request that got no answer, under the same key. */
function writerOf(name: string, job, office) {
  const steps = (function* () {
    for (let serial = 1; ; serial += 1) yield* job(`${name}-${serial}`, office);
  })();
  const lastMs = {};
  let answered = 0;
  const writer = {
    step: steps.next().value,
    isRetrying: false,
    usualMs: () => lastMs[writer.step.kind] ?? 30,
    async advance(admin) {
      const { step, isRetrying } = writer;
      const start = performance.now();
      writer.isRetrying = true;
      const { status, body } = await admin.post(step.path, step.body, {
        'idempotency-key': `${name}.${answered}`,
      });
      if (!(isRetrying && step.doneAlready && body.errorCode === step.doneAlready))
        expect(status, `${step.path}: ${JSON.stringify(body)}`).toBeLessThan(300);
      if (!isRetrying) lastMs[step.kind] = performance.now() - start;
      if (step.proof) office.acknowledged.push(step.proof);
      answered += 1;
      Object.assign(writer, { step: steps.next(body).value, isRetrying: false });
    },
  };
  return writer;
}

/** VERI*FACTU is on, so that each issue extends the chain. With no certificate, nothing is sent. */
export async function openWorkload(env: Record<string, string>, { invoice }) {
  const app = await startApp({ env: { DATABASE_URL: '', ...env }, accounts: { setup: 'admin' } });
  await app.setup.configure('verifactu', { mode: 'test', makerName: 'Exemplo', makerTaxId: 'B99999039' });
  await app.close();
  const office = { invoice, acknowledged: [] };
  let token;
  return {
    acknowledged: office.acknowledged,
    writers: [bill, bill, buy, payMonth].map((job, index) => writerOf(`W${index}`, job, office)),
    token: async (server) => (token ??= (await adminOf(server)).token),
  };
}
