import { readFileSync } from 'node:fs';
import iconv from 'iconv-lite';
import { beforeAll, expect, test } from 'vitest';
import { useApp } from '@support/app';
import { accountLines, closed, norma43 } from '@support/norma43';
import { addProducer, issueInvoice, line, openOffice } from '@support/office';
import { officialPath } from '@support/official-files';

const app = useApp();
const upload = (content, who = app.admin) =>
  who.postFile('/api/bank-statements/upload', 'outubro.n43', content);
const movementCount = async () => (await app.admin.read('/api/bank-movements/totals')).count;
const readInvoice = ({ id }) => app.admin.read(`/api/invoices/${id}`);
const confirm = (movement, ...shares) =>
  app.admin.post(`/api/bank-movements/${movement.id}/confirm`, {
    payments: shares.map(([invoice, amountCents]) => ({ invoiceId: invoice.id, amountCents })),
  });
const pendingOf = async (movement) =>
  (await app.admin.read('/api/bank-movements/proposals')).credits.find(({ id }) => id === movement.id);

let accounts = 0;
const newAccount = () => ({ account: `21000418${String(++accounts).padStart(10, '0')}` });

async function credit(cents: number, text: string, date = '2026-10-07') {
  const { statementIds } = (await upload(norma43([[date, cents, text]], newAccount()))).body;
  return (await app.admin.read(`/api/bank-movements?statementId=${statementIds[0]}`))[0];
}

let producer;
const invoiceOf = (cents: number) => issueInvoice(app, producer, [line(cents, { vatRate: 0 })]);

beforeAll(async () => {
  await openOffice(app);
  producer = await addProducer(app);
});

test('the valid public sample is imported once, and the invalid one never', async (context) => {
  const sample = (name: string) => readFileSync(officialPath(context, `samples/norma43/${name}`));
  const { body } = await upload(sample('sergief-movements.n43'));
  expect(await app.admin.read(`/api/bank-statements/${body.statementIds[0]}`)).toMatchObject({
    openingCents: 246_343,
    debitCents: 66_184,
    creditCents: 50_000,
    closingCents: 230_159,
    addedCount: 16,
  });
  expect((await upload(sample('sergief-movements.n43'))).body).toMatchObject({
    added: 0,
    repeated: 16,
    statementIds: [],
  });
  expect(await upload(sample('sequra-example1.n43'))).toMatchObject({
    status: 400,
    body: { params: { line: 10 } },
  });
});

test('a payment is proposed, and recorded only once it is confirmed', async () => {
  const invoice = await invoiceOf(121_000);
  const movement = await credit(121_000, `MUINO PRODUCIONS SL FRA ${invoice.code}`);
  expect((await pendingOf(movement)).proposal).toMatchObject({
    shares: [{ invoice: { id: invoice.id }, amountCents: 121_000 }],
    clues: ['code', 'amount', 'payer'],
  });
  expect(await readInvoice(invoice)).toMatchObject({ status: 'issued', payments: [] });

  const answers = await Promise.all([1, 2, 3].map(() => confirm(movement, [invoice, 121_000])));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
  expect(await readInvoice(invoice)).toMatchObject({
    status: 'paid',
    payments: [{ date: '2026-10-07', amountCents: 121_000 }],
  });
  expect(await pendingOf(movement)).toBeUndefined();
});

test('one credit pays several invoices, and undoing it takes back its own payments alone', async () => {
  const [first, second] = [await invoiceOf(30_000), await invoiceOf(50_000)];
  const movement = await credit(40_000, 'VARIAS');
  await app.admin.act('invoices', second.id, 'payments', { date: '2026-10-01', amountCents: 10_000 });
  expect((await confirm(movement, [first, 30_000], [second, 10_000])).body.status).toBe('confirmed');
  expect((await readInvoice(second)).outstandingCents).toBe(30_000);
  expect((await app.admin.delete(`/api/bank-statements/${movement.statementId}`)).body.errorCode).toBe(
    'statement_has_payments',
  );

  expect(await app.admin.act('bank-movements', movement.id, 'reopen')).toMatchObject({
    status: 'pending',
    payments: [],
  });
  expect((await readInvoice(first)).status).toBe('issued');
  expect((await readInvoice(second)).payments).toMatchObject([{ date: '2026-10-01' }]);
  expect((await app.admin.delete(`/api/bank-statements/${movement.statementId}`)).status).toBe(200);
  expect((await app.admin.get(`/api/bank-movements/${movement.id}`)).status).toBe(404);
});

test('a confirmation that does not fit records nothing', async () => {
  const [small, large] = [await invoiceOf(1_000), await invoiceOf(90_000)];
  const draft = await app.admin.create('invoices', {
    producerId: producer.id,
    concept: 'x',
    lines: [line(500)],
  });
  const movement = await credit(5_000, 'INGRESO');
  const errors = async (...shares) => (await confirm(movement, ...shares)).body.errors;
  expect(await errors([large, 5_001])).toEqual({ payments: 'movement_exceeded' });
  expect(await errors([large, 100], [small, 1_001])).toEqual({
    'payments.1.amountCents': 'movement_invoice_exceeded',
  });
  expect(await errors([draft, 100])).toEqual({ 'payments.0.invoiceId': 'movement_invoice_not_open' });
  expect(await errors([large, 1], [large, 1])).toEqual({ 'payments.1.invoiceId': 'repeated' });
  expect(await errors([large, -1])).toEqual({ 'payments.0.amountCents': 'too_small' });
  expect(await errors()).toEqual({ payments: 'required' });
  expect((await confirm(await credit(-5_000, 'RECIBO'), [large, 100])).status).toBe(409);
  expect((await confirm(await credit(100, 'X', '2026-10-08'), [large, 100])).body.errorCode).toBe(
    'movement_in_future',
  );
  expect((await readInvoice(large)).paidCents).toBe(0);
});

test('a payment that someone already typed in is pointed out, and can be set aside', async () => {
  const invoice = await invoiceOf(80_000);
  await app.admin.act('invoices', invoice.id, 'payments', { date: '2026-10-05', amountCents: 33_300 });
  const movement = await credit(33_300, invoice.code);
  expect((await pendingOf(movement)).alreadyPaid).toEqual([{ id: invoice.id, code: invoice.code }]);
  await app.admin.act('bank-movements', movement.id, 'ignore');
  expect(await pendingOf(movement)).toBeUndefined();
  expect((await readInvoice(invoice)).paidCents).toBe(33_300);
});

test('overlapping statements add nothing twice, even when they arrive together', async () => {
  const account = newAccount();
  const twin = ['2026-10-02', 9_600, 'CUOTA'];
  const first = norma43([['2026-10-01', 500, 'A'], twin, twin], account);
  const second = norma43([twin, twin, twin, ['2026-10-03', -700, 'B']], { ...account, opening: 100_500 });
  const before = await movementCount();
  await Promise.all([first, first, first].map((file) => upload(file)));
  expect((await upload(second)).body).toMatchObject({ added: 2, repeated: 2 });
  expect(await movementCount()).toBe(before + 5);
});

test('two consecutive statements of one day bring two equal credits, once each', async () => {
  const account = newAccount();
  const files = [100_000, 150_000].map((opening) =>
    norma43([['2026-10-02', 50_000, 'CUOTA']], { ...account, opening }),
  );
  const added = [];
  for (const file of [...files, ...files]) added.push((await upload(file)).body.added);
  expect(added).toEqual([1, 1, 0, 0]);
});

test('a statement is not deleted from under a later one that repeats its movements', async () => {
  const account = newAccount();
  const shared = ['2026-10-02', 50_000, 'B'];
  const idOf = async (movements, opening) =>
    (await upload(norma43(movements, { ...account, opening }))).body.statementIds[0];
  const remove = (id: number) => app.admin.delete(`/api/bank-statements/${id}`);
  const first = await idOf([['2026-10-01', 100, 'A'], shared], 0);
  const second = await idOf([shared, ['2026-10-03', 300, 'C']], 100);
  await idOf([['2026-10-04', 400, 'D']], 50_400);
  const before = await movementCount();
  expect(await remove(first)).toMatchObject({ status: 409, body: { errorCode: 'statement_overlapped' } });
  expect(await movementCount()).toBe(before);
  expect([(await remove(second)).status, (await remove(first)).status]).toEqual([200, 200]);
});

test('a payment taken off its invoice waits to be confirmed again, and the others stay', async () => {
  const [first, second, third] = [await invoiceOf(30_000), await invoiceOf(10_000), await invoiceOf(90_000)];
  const movement = await credit(40_000, 'VARIAS');
  const undo = ({ id }) => app.admin.act('invoices', id, 'undo-payment', { payment: 1 });
  await confirm(movement, [first, 30_000], [second, 10_000]);
  await undo(second);
  expect(await pendingOf(movement)).toMatchObject({ amountCents: 10_000, recordedCents: 30_000 });
  expect((await readInvoice(first)).status).toBe('paid');
  expect((await app.admin.delete(`/api/bank-statements/${movement.statementId}`)).status).toBe(409);
  expect((await confirm(movement, [third, 10_001])).body.errors).toEqual({ payments: 'movement_exceeded' });
  expect((await confirm(movement, [third, 10_000])).body.payments).toHaveLength(2);

  await undo(first);
  await undo(third);
  expect(await pendingOf(movement)).toMatchObject({ amountCents: 40_000, recordedCents: 0 });
});

test.each(['cp850', 'win1252', 'utf8'])('reads accents in %s', async (encoding) => {
  const file = iconv.encode(norma43([['2026-10-01', 100, 'MUÍÑO PEÑA Nº 3']], newAccount()), encoding);
  const [id] = (await upload(file)).body.statementIds;
  expect(await app.admin.read(`/api/bank-movements?statementId=${id}`)).toMatchObject([
    { description: 'MUÍÑO PEÑA Nº 3' },
  ]);
});

test('a damaged file is refused whole, naming its line; other currencies are left out', async () => {
  const good = accountLines([['2026-10-01', 100, 'A']], newAccount());
  const dollars = accountLines([['2026-10-01', 100, 'B']], { ...newAccount(), currency: '840' });
  const before = await movementCount();
  const damaged = closed([...good, ...dollars.toSpliced(1, 2)]);
  expect((await upload(damaged)).body).toEqual({ errorCode: 'statement_totals_differ', params: { line: 6 } });
  expect((await upload('')).body.errorCode).toBe('file_empty');
  expect((await upload(Buffer.from([0x25, 0x50, 0, 0xff]))).body.errorCode).toBe('statement_not_norma43');
  expect((await upload(closed(dollars))).body.errorCode).toBe('statement_not_in_euros');
  const endless = norma43(Array(5_001).fill(['2026-10-01', 1]), newAccount());
  expect((await upload(endless)).body.errorCode).toBe('statement_too_long');
  expect(await movementCount()).toBe(before);
  expect((await upload(closed([...good, ...dollars]))).body).toMatchObject({ added: 1, skippedAccounts: 1 });
});

test('only admins see or touch the bank', async () => {
  const invoice = await invoiceOf(700);
  const { id, statementId } = await credit(700, invoice.code);
  for (const who of [app.editor, app.partner, app.user]) {
    const answers = [
      await upload(norma43([]), who),
      await who.get('/api/bank-movements/proposals'),
      await who.get(`/api/bank-statements/${statementId}`),
      await who.delete(`/api/bank-statements/${statementId}`),
      await who.post(`/api/bank-movements/${id}/confirm`, {
        payments: [{ invoiceId: invoice.id, amountCents: 700 }],
      }),
      await who.post(`/api/bank-movements/${id}/ignore`),
      await who.post(`/api/bank-movements/${id}/reopen`),
    ];
    expect(answers.map(({ status }) => status)).toEqual([403, 403, 404, 404, 404, 404, 404]);
  }
});
