import { expect, test } from 'vitest';
import { refusal } from '@support/bookings';
import { useFreshBooks } from '@support/books';
import { norma43 } from '@support/norma43';
import { addArtist, approvePayslip, issueInvoice, line, SUPPLIER_IBAN } from '@support/office';

const { app, books } = useFreshBooks();
const upload = (name: string, content) => app.admin.postFile('/api/bank-statements/upload', name, content);
const movements = () => app.admin.read('/api/bank-movements?_sort=id');
const reconciliation = async () => (await app.admin.read('/api/bank-statements/reconciliation'))[0];

test('a file, a purchase in two parts, a fee by its rule, tax and an overpayment reconcile to zero, and each can be undone', async () => {
  await app.admin.create('opening-balances', { date: '2026-09-30', account: '572', debitCents: 1000_00 });
  await app.admin.create('bank-rules', { text: 'comisión', category: 'bankFees' });
  const invoice = await issueInvoice(app, books.customer, [line(1000_00)]);
  const van = await books.buy(180_00);
  const payslip = await approvePayslip(app, await addArtist(app));
  const file = await app.admin.create('transfers', {
    executionDate: '2026-10-07',
    lines: [{ payrollId: payslip.id }],
  });
  const amounts = [
    [1250_00, invoice.code],
    [-164_61, 'REMESA'],
    [-3_00, 'COMISION'],
    [-100_00, 'VAN'],
    [-119_80, 'VAN'],
    [-50_00, 'TGSS'],
  ];
  await upload('a.n43', norma43(amounts.map((each) => ['2026-10-07', ...each])));
  expect(await reconciliation()).toMatchObject({
    bankCents: 1812_59,
    booksCents: 1000_00,
    unmatchedCents: 812_59,
    otherCents: 0,
  });

  const [credit, , , first, second, tax] = await movements();
  await app.admin.act('bank-movements', credit.id, 'confirm', {
    payments: [{ invoiceId: invoice.id, amountCents: 1210_00 }],
  });
  const proposed = (await app.admin.read('/api/bank-movements/debits')).movements.filter(
    ({ proposal }) => proposal,
  );
  expect(proposed.map(({ proposal }) => proposal.input)).toEqual([
    { items: [{ transferId: file.id, amountCents: -164_61 }] },
    { category: 'bankFees' },
  ]);
  for (const { id, proposal } of proposed) await app.admin.act('bank-movements', id, 'match', proposal.input);
  await app.admin.act('bank-movements', first.id, 'match', {
    items: [{ purchaseId: van.id, amountCents: -100_00 }],
  });
  const rest = { items: [{ purchaseId: van.id, amountCents: -117_80 }] };
  expect(refusal(await app.admin.post(`/api/bank-movements/${second.id}/match`, rest))).toEqual([
    400,
    { category: 'movement_rest_unexplained' },
  ]);
  await app.admin.act('bank-movements', second.id, 'match', { ...rest, category: 'bankFees' });
  await app.admin.act('bank-movements', tax.id, 'match', { category: 'socialSecurity' });
  expect(await reconciliation()).toMatchObject({
    booksCents: 1812_59,
    unmatchedCents: 0,
    notInBankCents: 0,
    otherCents: 0,
  });
  expect(await books.balances()).toMatchObject({ 438: -40_00, 626: 5_00 });

  for (const { id } of await movements()) await app.admin.act('bank-movements', id, 'reopen');
  // The file stays paid, as the bank was given it.
  expect(await reconciliation()).toMatchObject({
    booksCents: 835_39,
    unmatchedCents: 812_59,
    notInBankCents: 164_61,
    otherCents: 0,
  });
  expect(await app.admin.read(`/api/purchases/${van.id}`)).toMatchObject({
    status: 'approved',
    payments: [],
  });
});

test('a bank’s spreadsheet is read under its title, newest first, into that bank’s own account', async () => {
  await app.admin.configure('ledger', { banks: [{ iban: SUPPLIER_IBAN, account: '5721' }] });
  const sheet = [
    'Movimientos de la cuenta ES21 0000 0000 0200 0000 0030',
    '',
    'Fecha operación;Fecha valor;Concepto;Importe;Saldo',
    '06/10/2026;07/10/2026;Comisión;-3,00;2.207,00',
    '05/10/2026;05/10/2026;Transf. Muíño;1.210,00;2.210,00',
  ];
  expect((await upload('banco.csv', sheet.join('\r\n'))).body).toMatchObject({ added: 2 });
  expect((await upload('banco.csv', sheet.join('\n'))).body).toMatchObject({ added: 0, repeated: 2 });
  const [credit, fee] = await movements();
  expect(credit).toMatchObject({
    iban: SUPPLIER_IBAN,
    date: '2026-10-05',
    amountCents: 1210_00,
    description: 'Transf. Muíño',
  });
  await app.admin.act('bank-movements', fee.id, 'match', { category: 'bankFees' });
  expect(await books.balances()).toEqual({ 5721: -3_00, 626: 3_00 });
  expect(refusal(await upload('banco.csv', sheet.join('\n').replace('2.207', '2.200')))).toEqual([
    400,
    'statement_balances_broken',
  ]);
  expect(refusal(await upload('banco.csv', 'Fecha;Concepto;Importe\n05/10/2026;x;1,00'))).toEqual([
    400,
    'statement_columns_missing',
  ]);
});
