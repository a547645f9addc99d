import { expect, test } from 'vitest';
import { chargeFees } from '@modules/advances/server/advances';
import { repeatPurchases } from '@modules/purchases/server/repeat-purchases';
import { refusal } from '@support/bookings';
import { useFreshBooks } from '@support/books';
import { pdfText } from '@support/files';
import { warningsOn } from '@support/jobs';
import { addArtist, addProducer, approvePayslip, issueInvoice, line, xmlReader } from '@support/office';
import { doneBooking } from '@support/settlements';

const { app, books } = useFreshBooks();
const pay = (resource: string, { id }, amountCents: number, more = {}) =>
  app.admin.act(resource, id, 'payments', { date: '2026-10-05', amountCents, ...more });
const advance = ({ id }, amountCents: number, more = {}) =>
  app.admin.create('advances', { userId: id, date: '2026-09-20', amountCents, ...more });
/** Gross 410.21, and a net of 379.74. */
const payslipOf = (person) => approvePayslip(app, person, { grossCents: 410_21 });

test('an invoice, a van and a freelancer post themselves', async () => {
  await issueInvoice(app, books.customer, [line(1800_00)]);
  expect(await books.balances()).toEqual({ 430: 2178_00, 705: -1800_00, 477: -378_00 });
  expect(await books.buy(180_00)).toMatchObject({ outstandingCents: 217_80 });
  expect(await books.buy(378_00, { retentionRate: 15 })).toMatchObject({ outstandingCents: 400_68 });
  expect(await books.balances()).toMatchObject({
    410: -618_48,
    472: 117_18,
    4751: -56_70,
    623: 378_00,
    629: 180_00,
  });
});

test('rent is paid in parts, VAT may be part deductible or reverse charged, and a credit note is owed back', async () => {
  const rent = await books.buy(500_00, { retentionRate: 19, retentionKind: 'rent' });
  expect(await pay('purchases', rent, 500_00)).toMatchObject({
    status: 'part_paid',
    outstandingCents: 10_00,
  });
  await pay('purchases', rent, 10_00, { method: 'cash' });
  const half = await books.buy(100_00, { deductibleRate: 50, expenseAccount: '628' });
  await books.buy(200_00, { vatTreatment: 'eu_services' });
  expect(await books.balances()).toEqual({
    572: -500_00,
    570: -10_00,
    621: 500_00,
    4751: -95_00,
    628: 110_50,
    629: 200_00,
    472: 157_50,
    477: -42_00,
    410: -321_00,
  });
  const note = await app.admin.act('purchases', half.id, 'correct');
  await app.admin.update('purchases', note.id, { supplierCode: 'R-1' });
  expect(await app.admin.act('purchases', note.id, 'approve')).toMatchObject({ outstandingCents: -121_00 });
});

test('the same supplier and number is refused, pointing at the first', async () => {
  const first = await books.draft(100_00, { supplierCode: 'A-007' });
  const twin = await addProducer(app, { name: 'Furgonetas, sede de Vigo', taxId: 'B99999088' });
  const again = {
    supplierId: twin.id,
    supplierCode: 'a 007',
    date: '2026-10-02',
    concept: 'x',
    lines: [line(1_00)],
  };
  expect(await app.admin.post('/api/purchases', again)).toMatchObject({
    status: 409,
    body: { errorCode: 'purchase_repeated', params: { id: first.id } },
  });
});

test.each([
  [300_00, 79_74, 0],
  [500_00, 0, -120_26],
])(
  'an advance of %i leaves %i to send from a net of 379.74, and a balance of %i',
  async (advanced, sent, balance) => {
    const person = await addArtist(app);
    await advance(person, advanced);
    await advance(person, 600_00, { kind: 'capital' });
    await app.admin.act('payrolls', (await payslipOf(person)).id, 'pay');
    expect(await person.read(`/api/users/${person.id}/statement`)).toMatchObject({
      balanceCents: balance,
      capital: {
        balanceCents: 600_00,
        lines: [{ kind: 'Aportación de capital', concept: expect.stringMatching(/^[\d/]+$/) }],
      },
    });
    expect((await books.balances())[572]).toBe(600_00 - advanced - sent);
    expect(await pdfText((await person.get(`/api/users/${person.id}/statement/pdf`)).bytes)).toContain(
      '379,74',
    );
    for (const account of [app.user, app.editor]) {
      expect((await account.get(`/api/users/${person.id}/statement`)).status).toBe(404);
      for (const path of [
        'ledger/balances',
        'ledger/journal',
        'ledger/members',
        'ledger/export?format=a3',
        'finances',
        'finances/pdf',
      ])
        expect((await account.get(`/api/${path}`)).status).toBe(403);
    }
  },
);

test('pay that was sent on figures since voided is recovered from the next', async () => {
  const person = await addArtist(app);
  const wrong = await payslipOf(person);
  for (const verb of ['pay', 'unpay']) await app.admin.act('payrolls', wrong.id, verb);
  await app.admin.act('payrolls', wrong.id, 'void', { reason: 'Too much' });
  await app.admin.act('payrolls', (await approvePayslip(app, person)).id, 'pay');
  expect([await books.owedTo(person), (await books.balances())[572]]).toEqual([164_61 - 379_74, -379_74]);
});

test('one file pays each payee once, with only pay marked as salary, and nothing goes in two', async () => {
  const person = await addArtist(app, { name: 'Ana' });
  await advance(person, 200_00);
  const payslips = [await approvePayslip(app, person), await payslipOf(person)];
  const ticket = await person.create('purchases', {
    date: '2026-10-02',
    concept: 'Cordas',
    ticketCents: 38_50,
  });
  const bills = [
    await books.buy(180_00),
    await books.buy(100_00),
    await app.admin.act('purchases', ticket.id, 'approve'),
  ];
  const order = { executionDate: '2026-10-07', purchases: bills.map(({ id }) => ({ purchaseId: id })) };
  const file = await app.admin.create('transfers', {
    ...order,
    lines: payslips.map(({ id }) => ({ payrollId: id })),
  });
  const { bytes } = await app.admin.get(`/api/transfers/${file.id}/xml`);
  const texts = xmlReader(bytes);
  expect([texts('InstdAmt'), texts('PmtInf/CtrlSum'), texts('CtgyPurp/Cd')]).toEqual([
    ['344.35', '38.50', '338.80'],
    ['344.35', '377.30'],
    ['SALA'],
  ]);
  expect(refusal(await app.admin.post('/api/transfers', order))[1]['purchases.0.purchaseId']).toBe(
    'transfer_already_included',
  );
  expect(
    refusal(
      await app.admin.post(`/api/purchases/${bills[0].id}/payments`, { date: '2026-10-07', amountCents: 1 }),
    ),
  ).toEqual([409, 'purchase_in_bank_file']);
  await app.admin.act('transfers', file.id, 'pay');
  expect([await books.owedTo(person), (await books.balances())[410]]).toEqual([0, undefined]);
});

test('an overpayment stands to the customer’s credit, and pays their next invoice', async () => {
  const invoice = await issueInvoice(app, books.customer, [line(1000_00)]);
  expect(await pay('invoices', invoice, 1250_00, { keepsExcess: true })).toMatchObject({ status: 'paid' });
  expect(await app.editor.read('/api/invoices/debtors')).toMatchObject([{ creditCents: 40_00 }]);
  const next = await issueInvoice(app, books.customer, [line(100_00)]);
  expect(await app.admin.act('invoices', next.id, 'use-credit')).toMatchObject({ outstandingCents: 81_00 });
  expect(await books.balances()).toEqual({ 572: 1250_00, 430: 81_00, 705: -1100_00, 477: -231_00 });
  await app.admin.act('invoices', next.id, 'undo-payment', { payment: 1 });
  expect(await books.balances()).toMatchObject({ 430: 121_00, 438: -40_00 });
  expect((await app.editor.read(`/api/contacts/${books.customer.id}/statement`)).balanceCents).toBe(81_00);
  const statement = await pdfText(
    (await app.editor.get(`/api/contacts/${books.customer.id}/statement/pdf`)).bytes,
  );
  for (const text of [
    (await app.admin.read('/api/settings/organisation')).name,
    'Pendiente de pago: 81,00 €',
    'ES91 2100 0418',
  ])
    expect(statement).toContain(text);
});

test('a locked period keeps its figures: a void and a late invoice post after it, and a typed entry is refused', async () => {
  const bill = await books.buy(180_00, { date: '2026-09-10' });
  await pay('purchases', bill, 217_80, { date: '2026-09-12' });
  const before = await books.balances('?to=2026-09-30');
  await app.admin.configure('ledger', { lockedUntil: '2026-09-30' });
  await app.admin.act('purchases', bill.id, 'undo-payment', { payment: 1 });
  await app.admin.act('purchases', bill.id, 'void', { voidReason: 'Not ours' });
  await issueInvoice(app, books.customer, [line(100_00)], { serviceDate: '2026-09-28' });
  expect(await books.balances('?to=2026-09-30')).toEqual(before);
  expect(await books.balances()).toEqual({ 430: 121_00, 705: -100_00, 477: -21_00 });

  const entry = (date: string, creditCents: number) =>
    app.admin.post('/api/entries', {
      date,
      concept: 'x',
      lines: [
        { account: '681', debitCents: 10_00 },
        { account: '281', creditCents },
      ],
    });
  expect(refusal(await entry('2026-09-30', 10_00))).toEqual([400, { date: 'period_locked' }]);
  expect(refusal(await entry('2026-10-01', 9_99))).toEqual([400, { lines: 'entry_unbalanced' }]);
  expect((await entry('2026-10-01', 10_00)).status).toBe(201);
});

test('opening balances and purchases come from spreadsheets, and what is owed to a member goes with their next pay', async () => {
  const person = await addArtist(app, { name: 'Ana' });
  const load = async (resource: string, text: string) =>
    expect((await app.admin.postFile(`/api/${resource}/import`, 'a.csv', text)).status).toBe(200);
  await load(
    'opening-balances',
    'Fecha;Cuenta;Debe;Haber;Persona\n30/06/2026;572;1.000,00;;\n30/06/2026;465;;50,00;Ana\n30/06/2026;112;;950,00;',
  );
  await load(
    'purchases',
    'Fecha;Proveedor;Número de factura;Concepto;Base imponible;IVA\n1/7/2026;Furgonetas Lugo, S.L.;7;Van;180,00;10',
  );
  expect(await app.admin.read('/api/purchases')).toMatchObject([{ totalCents: 198_00, status: 'draft' }]);
  await app.admin.act('payrolls', (await approvePayslip(app, person)).id, 'pay');
  expect([await books.owedTo(person), (await books.balances())[572], (await books.balances())[555]]).toEqual([
    0,
    785_39,
    undefined,
  ]);
});

test('fees and recurring purchases are made once for each period', async () => {
  const person = await addArtist(app, { paysFee: true });
  await app.admin.configure('membership', { feeCents: 15_00 });
  await books.buy(500_00, { date: '2026-08-31', repeats: 'monthly' });
  for (const now of ['2026-10-07', '2026-10-20', '2026-11-01']) {
    app.setNow(`${now}T10:00:00Z`);
    await chargeFees(app.ctx());
    await repeatPurchases(app.ctx());
  }
  expect(await books.owedTo(person)).toBe(-30_00);
  expect((await app.admin.read('/api/purchases?status=draft')).map(({ date }) => date)).toEqual([
    '2026-10-31',
    '2026-09-30',
  ]);
});

test('a job bears its van and its fund, a member has their own commission, and a freelancer’s share waits for their invoice', async () => {
  const [ana, lucia] = [
    await addArtist(app, { commissionRate: 0 }),
    await addArtist(app, { profileType: 'freelancer', dni: '00000014Z' }),
  ];
  const booking = await doneBooking(app, [ana, lucia], {
    chargeCents: 1000_00,
    lineup: [{ userId: ana.id }, { userId: lucia.id, contractType: 'freelance' }],
  });
  await app.admin.update('projects', booking.projectId, { commissionRate: 10, fundRate: 10 });
  await books.buy(180_00, { bookingId: booking.id });
  const { id } = await app.admin.create('settlements', { bookingId: booking.id });
  // 1,000 less 100 of commission, 90 for the fund and 180 of van leaves 315 each, and Ana keeps her 50 of the commission.
  expect(await app.admin.act('settlements', id, 'approve')).toMatchObject({
    commissionCents: 50_00,
    fundCents: 90_00,
    lines: [{ shareCents: 365_00 }, { netCents: 315_00 }],
  });
  expect(await warningsOn(app.admin, 'settlements', { id })).toContainEqual(
    expect.objectContaining({ code: 'share_awaits_invoice' }),
  );
  const supplier = await addProducer(app, { name: 'Lucía', taxId: '00000014Z' });
  const bill = await books.buy(315_00, { supplierId: supplier.id, retentionRate: 15 });
  expect([bill.settlementId, await books.owedTo(lucia)]).toEqual([id, 333_90]);
  await app.admin.act('payrolls', (await app.admin.read('/api/payrolls'))[0].id, 'pay');
  await pay('purchases', bill, 333_90);
  expect((await app.admin.read(`/api/settlements/${id}`)).status).toBe('paid');
  await books.buy(40_00, { projectId: booking.projectId, borneBy: 'fund' });
  expect((await ana.read(`/api/projects/${booking.projectId}/fund`)).balanceCents).toBe(50_00);
});

test('the board sees what there is, what is owed and what is coming', async () => {
  await pay('invoices', await issueInvoice(app, books.customer, [line(1800_00)]), 1000_00);
  await books.buy(180_00, { dueDate: '2026-10-30' });
  const { positions, months, customers, forecast } = await app.partner.read('/api/finances');
  expect(positions.map(({ cents }) => cents)).toEqual([1000_00, 1178_00, 0, 217_80, 340_20, 0]);
  expect([months[9].cents, customers[0].incomeCents]).toEqual([1620_00, 1800_00]);
  expect([forecast[0].cashCents, forecast[3].cashCents, forecast.at(-1).cashCents]).toEqual([
    659_80, 442_00, 1620_00,
  ]);
});
