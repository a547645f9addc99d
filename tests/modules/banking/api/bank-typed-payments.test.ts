import { beforeAll, describe, expect, test } from 'vitest';
import { useApp } from '@support/app';
import { accountLines, closed, norma43 } from '@support/norma43';
import { addProducer, issueInvoice, line, openOffice } from '@support/office';

const app = useApp();
let [accounts, customers] = [0, 0];
const newAccount = () => ({ account: `21000418${String(++accounts).padStart(10, '0')}` });
const upload = async (content) =>
  (await app.admin.postFile('/api/bank-statements/upload', 'banco.n43', content)).body;
const read = ({ id }) => app.admin.read(`/api/invoices/${id}`);
const type = ({ id }, amountCents: number, more = {}) =>
  app.admin.act('invoices', id, 'payments', { date: '2026-10-06', amountCents, ...more });
const pending = async (id: number) =>
  (await app.admin.read('/api/bank-movements/proposals')).credits.find((each) => each.id === id);
const sharesOf = ({ proposal }) =>
  proposal?.shares.map(({ invoice, amountCents, typedOn }) => [invoice.code, amountCents, typedOn]);
const confirm = ({ id }, invoice, amountCents: number, more = {}) =>
  app.admin.act('bank-movements', id, 'confirm', {
    payments: [{ invoiceId: invoice.id, amountCents, ...more }],
  });
const warningsOf = async ({ id }, resource = 'invoices') =>
  (await app.admin.read(`/api/${resource}/${id}/warnings`)).map(({ code }) => code);

async function credit(cents: number, text: string, date = '2026-09-26') {
  const { statementIds } = await upload(norma43([[date, cents, text]], newAccount()));
  return pending((await app.admin.read(`/api/bank-movements?statementId=${statementIds[0]}`))[0].id);
}

/** Invoices to a customer of their own. */
async function billed(...amounts: number[]) {
  const producer = await addProducer(app, { name: `Sala ${'abcdefghijklm'[customers++]}rte` });
  const issued = [];
  for (const cents of amounts) issued.push(await issueInvoice(app, producer, [line(cents, { vatRate: 0 })]));
  return issued;
}

beforeAll(() => openOffice(app));

describe('a credit and a typed payment', () => {
  test('are linked whatever their dates, and reopening keeps the payment', async () => {
    const [first, second] = await billed(121_000, 121_000);
    const { payments } = await type(first, 121_000, { reference: 'By phone' });
    const movement = await credit(121_000, `${first.customer.name} FRA ${first.code}`);
    expect(sharesOf(movement)).toEqual([[first.code, 121_000, '2026-10-06']]);
    expect(movement.quotedPaid).toEqual([{ id: first.id, code: first.code }]);

    expect((await confirm(movement, first, 121_000)).payments).toMatchObject([
      { invoiceId: first.id, amountCents: 121_000 },
    ]);
    expect((await read(first)).payments).toMatchObject([
      { id: payments[0].id, reference: 'By phone', bankMovementId: movement.id },
    ]);

    const again = await credit(121_000, `${first.customer.name} FRA ${first.code}`, '2026-10-07');
    expect(again).toMatchObject({ proposal: null, quotedPaid: [{ id: first.id }] });
    await app.admin.act('bank-movements', movement.id, 'reopen');
    expect(await read(first)).toMatchObject({ status: 'paid', payments });
    expect((await read(second)).paidCents).toBe(0);
  });

  test('of half an invoice are one half, and the next credit is the other', async () => {
    const [invoice] = await billed(242_200);
    await type(invoice, 121_100);
    const [one, two] = [
      await credit(121_100, invoice.code),
      await credit(121_100, invoice.code, '2026-10-07'),
    ];
    expect([sharesOf(one), sharesOf(two)]).toEqual([
      [[invoice.code, 121_100, '2026-10-06']],
      [[invoice.code, 121_100, undefined]],
    ]);
    expect(await warningsOf(invoice)).toEqual([]);
    await confirm(one, invoice, 121_100);
    expect((await read(invoice)).outstandingCents).toBe(121_100);
    await confirm(two, invoice, 121_100);
    expect(await read(invoice)).toMatchObject({
      status: 'paid',
      payments: [{}, { reference: `N43-${two.id}` }],
    });
  });

  test('are two payments if the admin says so', async () => {
    const [invoice] = await billed(60_000);
    await type(invoice, 30_000, { method: 'cash' });
    await confirm(await credit(30_000, invoice.code), invoice, 30_000, { ifTyped: 'other' });
    expect(await read(invoice)).toMatchObject({ status: 'paid', paidCents: 60_000 });
  });

  test('are matched by the payer alone, before an open invoice of that amount', async () => {
    const [, typed] = await billed(45_000, 45_000);
    await type(typed, 45_000);
    const movement = await credit(45_000, typed.customer.name, '2026-10-07');
    expect(sharesOf(movement)).toEqual([[typed.code, 45_000, '2026-10-06']]);
  });

  test('are matched within one transfer for several invoices', async () => {
    const [typed, open] = await billed(11_000, 22_000);
    await type(typed, 11_000);
    const movement = await credit(33_000, `${typed.code} Y ${open.code}`);
    expect(sharesOf(movement)).toEqual([
      [typed.code, 11_000, '2026-10-06'],
      [open.code, 22_000, undefined],
    ]);
    const payments = movement.proposal.shares.map(({ invoice, amountCents }) => ({
      invoiceId: invoice.id,
      amountCents,
    }));
    await app.admin.act('bank-movements', movement.id, 'confirm', { payments });
    expect([(await read(typed)).paidCents, (await read(open)).paidCents]).toEqual([11_000, 22_000]);
  });

  test('are linked once, when two credits claim the payment together', async () => {
    const [invoice] = await billed(17_000);
    await type(invoice, 17_000);
    const movements = [await credit(17_000, invoice.code), await credit(17_000, invoice.code)];
    const payments = [{ invoiceId: invoice.id, amountCents: 17_000 }];
    const answers = await Promise.all(
      movements.map(({ id }) => app.admin.post(`/api/bank-movements/${id}/confirm`, { payments })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 400]);
  });

  test('come apart when the payment is removed, and the credit waits again', async () => {
    const [invoice] = await billed(18_000);
    await type(invoice, 18_000);
    const movement = await credit(18_000, invoice.code);
    await confirm(movement, invoice, 18_000);
    await app.admin.act('invoices', invoice.id, 'undo-payment', { payment: 1 });
    expect(sharesOf(await pending(movement.id))).toEqual([[invoice.code, 18_000, undefined]]);
  });
});

test('typing a payment that the bank has given warns, until it is removed', async () => {
  const [invoice, other] = await billed(50_000, 25_000);
  await confirm(await credit(25_000, invoice.code), invoice, 25_000);
  await type(invoice, 25_000);
  await type(other, 25_000, { date: '2026-09-26' });
  for (const each of [invoice, other]) expect(await warningsOf(each)).toEqual(['payment_already_from_bank']);
  await app.admin.act('invoices', invoice.id, 'undo-payment', { payment: 2 });
  expect(await warningsOf(invoice)).toEqual([]);
});

test('a reference that looks like a movement links nothing', async () => {
  const [invoice] = await billed(14_000);
  const movement = await credit(7_000, invoice.code);
  await confirm(movement, invoice, 7_000);
  await type(invoice, 7_000, { reference: `N43-${movement.id}` });
  await app.admin.act('invoices', invoice.id, 'undo-payment', { payment: 2 });
  expect((await app.admin.read(`/api/bank-movements/${movement.id}`)).status).toBe('confirmed');
});

describe('an irregular statement whose movements agree with their totals', () => {
  const MOVEMENTS = [['2026-10-01', 5_000, 'SALA']];
  const closingWith = (balance: string, more = {}) => {
    const lines = accountLines(MOVEMENTS, { ...newAccount(), ...more });
    return closed(lines.with(-1, `${lines.at(-1).slice(0, 58)}${balance}978`));
  };

  test.each([
    ['a closing sign of zero', '000000000105000', 100_000, 105_000],
    ['the same in the red', '000000000095000', -100_000, -95_000],
    ['a closing balance left at zero', '200000000000000', 100_000, 105_000],
  ])('is imported with %s', async (_, balance, opening, closingCents) => {
    const { statementIds, warnings } = await upload(closingWith(balance, { opening }));
    const statement = await app.admin.read(`/api/bank-statements/${statementIds[0]}`);
    expect(statement).toMatchObject({ addedCount: 1, closingCents });
    expect([warnings, await warningsOf(statement, 'bank-statements')]).toEqual(
      Array(2).fill(['statement_balance_assumed']),
    );
  });

  test('is refused with another closing balance', async () =>
    expect((await upload(closingWith('000000000105001'))).errorCode).toBe('statement_balance_differs'));

  test.each(['', '\u001a', '\ufeff'])('is imported when it is two files joined by %j', async (mark) => {
    const account = newAccount();
    const later = norma43([['2026-10-05', 5_000, 'SALA']], { ...account, opening: 105_000 });
    expect(await upload(norma43(MOVEMENTS, account) + mark + later)).toMatchObject({
      added: 2,
      warnings: ['statement_joined'],
    });
  });
});

test('every credit that waits can be reached', async () => {
  await upload(
    norma43(
      Array.from({ length: 205 }, (_, index) => ['2026-08-01', index + 1]),
      newAccount(),
    ),
  );
  const pages = [];
  for (const start of [0, 200])
    pages.push(await app.admin.read(`/api/bank-movements/proposals?_start=${start}`));
  expect(pages[0].total).toBeGreaterThan(204);
  expect(new Set(pages.flatMap(({ credits }) => credits.map(({ id }) => id))).size).toBe(pages[0].total);
});
