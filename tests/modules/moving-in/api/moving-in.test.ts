import { beforeAll, describe, expect, test } from 'vitest';
import { sendDueReminders } from '@modules/collecting/server/reminders';
import { useApp } from '@support/app';
import { faultsOf } from '@support/check';
import { SHEETS } from '@support/moving-in';
import { norma43 } from '@support/norma43';
import { approvePayslip, issueCorrective, issueInvoice, line, openOffice } from '@support/office';
import { importInto, problemsIn } from '@support/spreadsheets';
import { boxesOf, fileReturn, readReturn } from '@support/tax-returns';
import { moveOf, OPENING_BOOKS } from './move';

const SETTING = { now: '2026-09-07T10:00:00Z', accounts: { admin: 'admin', editor: 'editor' } };

describe('an office that moves in on 31 August, in the middle of a quarter', () => {
  const app = useApp(SETTING);
  const { post, bringAll, one, books, differences } = moveOf(app);
  const owedTo = async (name: string) =>
    (await app.admin.read(`/api/users/${(await one(`users?q=${name}`)).id}/statement`)).balanceCents;

  test('brings its files in, tells nobody, and has the books of its trial balance', async () => {
    await openOffice(app);
    await post('day', { openingDay: '2026-08-31' });
    expect((await bringAll()).map(({ created }) => created)).toEqual([2, 1, 4, 6, 3, 4, 2, 18]);
    expect(await books()).toEqual(OPENING_BOOKS);
    expect(await differences()).toEqual({});
    expect(await app.mailTo('uxia@example.org')).toEqual([]);
    // His advance is still owed: August's net was sent whole.
    expect([await owedTo('Uxía'), await owedTo('Brais')]).toEqual([150_00, -100_00]);
    expect((await app.admin.read('/api/moving-in')).incomplete).toMatchObject([
      { fields: ['socialSecurityNumber', 'iban', 'birthday', 'postalCode'] },
    ]);
    expect((await app.editor.get('/api/moving-in')).status).toBe(403);
  });

  test('adds nothing by importing every file again', async () => {
    expect((await bringAll()).flatMap(({ created, warnings }) => [created, ...warnings])).toEqual(
      Array(8).fill(0),
    );
    expect(await books()).toEqual(OPENING_BOOKS);
  });

  test('has the same books after trying another day', async () => {
    await post('day', { openingDay: '2026-06-30' });
    expect(await differences()).toHaveProperty('customers', 2820_00 - 605_00);
    await post('day', { openingDay: '2026-08-31' });
    expect(await books()).toEqual(OPENING_BOOKS);
  });

  test('expects the rest of the year to pay as the part that it knows', async () => {
    // 3,000.00 in the 249 days to 7 September, with 116 to go.
    expect((await one('tax-forms')).expectedCents).toBe(4397_59);
  });

  test('marks the earlier returns as filed, which posts nothing, and locks the books', async () => {
    const earlier = await app.admin.read('/api/tax-returns/earlier');
    // The first quarter's 420.00 less 630.00 comes off the second's 588.00.
    expect(
      earlier.map(({ form, quarter, resultCents }) => `${form} ${quarter} ${resultCents}`).sort(),
    ).toEqual(['111 1 2000', '111 2 1600', '303 1 -21000', '303 2 37800']);
    const returns = earlier.map(({ form, year, quarter }) => ({ form, year, quarter }));
    expect((await app.admin.post('/api/tax-returns/earlier', { returns })).status).toBe(200);
    await post('finish');
    expect(await books()).toEqual(OPENING_BOOKS);
    const { tasks } = await app.admin.read('/api/homepage');
    expect(tasks.filter(({ name }) => /^tax|month|unpaid/.test(name))).toEqual([]);
    const refused = await app.admin.post('/api/moving-in/day', { openingDay: '2026-07-31' });
    expect(refused.body.errorCode).toBe('opening_day_locked');
  });

  test('goes on with its numbering, and with that of its correctives', async () => {
    const { ordinary, corrective } = (await app.admin.read('/api/moving-in')).numbering;
    expect([ordinary.format, corrective.format]).toEqual(['{year}/###', 'R{yy}-##']);
    await post('numbering', { codeFormat: ordinary.format, correctiveFormat: corrective.format });
    const customer = await one('contacts?q=Muíño');
    expect((await issueInvoice(app, customer, [line(1000_00)])).code).toBe('2026/005');
    const mistaken = await issueInvoice(app, customer, [line(50_00)]);
    expect([mistaken.code, (await issueCorrective(app, mistaken)).code]).toEqual(['2026/006', 'R26-02']);
  });

  test('leaves out what the bank moved before that day, and matches the rest once', async () => {
    const statement = norma43(
      [
        ['2026-08-29', 700_00, 'FESTAS DO VAL FRA 2026/003'],
        ['2026-09-03', -549_00, 'NOMINA BRAIS OUTEIRO REI'],
        ['2026-09-05', 1815_00, 'MUINO PRODUCIONS FRA 2026/004'],
      ],
      { opening: 2007_00 },
    );
    await app.admin.postFile('/api/bank-statements/upload', 'bank.n43', statement);
    const [earlier, debit, credit] = await app.admin.read('/api/bank-movements?_sort=id');
    expect(earlier.status).toBe('ignored');
    const { movements } = await app.admin.read('/api/bank-movements/debits');
    await app.admin.act('bank-movements', debit.id, 'match', movements[0].proposal.input);
    const payments = [{ invoiceId: (await one('invoices?code=2026/004')).id, amountCents: 1815_00 }];
    await app.admin.act('bank-movements', credit.id, 'confirm', { payments });
    expect(await one('bank-statements/reconciliation')).toMatchObject({
      ...{ bankCents: 3973_00, booksCents: 3973_00 },
      ...{ unmatchedCents: 0, notInBankCents: 0, otherCents: 0 },
    });
  });

  test('squares what a member was owed with her next pay', async () => {
    const payslip = await approvePayslip(app, await one('users?q=Uxía'), { date: '2026-09-06' });
    await app.admin.act('payrolls', payslip.id, 'pay', { paidOn: '2026-09-07' });
    expect(await owedTo('Uxía')).toBe(0);
    // 2,707.00 - 549.00 + 1,815.00, less her net of 164.61 and the 150.00.
    expect((await books(''))[572]).toBe(3658_39);
  });

  test("files the quarter's returns whole, and clears its VAT", async () => {
    app.setNow('2026-10-05T10:00:00Z');
    // 100.00 + 315.00 + 210.00 charged, and 84.00 + 42.00 borne.
    expect(await boxesOf(app, 303, '2026-3')).toMatchObject({ 27: 625_00, 45: 126_00, 71: 499_00 });
    // 40.00 + 12.00 + 3.60 on pay, and 60.00 on a fee.
    expect(await boxesOf(app, 111, '2026-3')).toMatchObject({ '02': 2780_00, '03': 55_60, '09': 60_00 });
    await fileReturn(app, 303, '2026-3');
    const after = await books('');
    expect([477, 472, 4700, 555, 4750, 4751].map((account) => after[account] ?? 0)).toEqual([
      0, 0, 0, 0, -499_00, -115_60,
    ]);
  });

  test("has the whole year in the year's returns, and numbers the next from 1", async () => {
    app.setNow('2027-01-12T10:00:00Z');
    const rowsOf = async (form) =>
      (await readReturn(app, form, '2026')).rows
        .map(({ taxId, baseCents, taxCents }) => [taxId, baseCents, taxCents])
        .sort();
    expect(await rowsOf(190)).toEqual([
      ['12345678Z', 3180_00, 63_60],
      ['22222222J', 400_00, 60_00],
      ['87654321X', 1400_00, 28_00],
    ]);
    expect(await rowsOf(347)).toEqual([
      ['B99999039', 8833_00, 0],
      ['B99999088', 3872_00, 0],
    ]);
    // 420.00 + 588.00 + 625.00 charged, 630.00 + 126.00 borne, and 378.00 + 499.00 paid.
    expect(await boxesOf(app, 390, '2026')).toMatchObject({
      47: 1633_00,
      64: 756_00,
      86: 877_00,
      95: 877_00,
    });
    expect((await issueInvoice(app, await one('contacts?q=Muíño'), [line(10_00)])).code).toBe('2027/001');
    expect(await faultsOf(app.env, app.services.clock)).toEqual({});
  });
});

describe('files with mistakes, mended and imported again', () => {
  const app = useApp(SETTING);
  const { post, send, bring, one, books, differences } = moveOf(app);
  const update = (step, content?, options?) => bring(step, content, { existing: 'update', options });
  const changesIn = ({ changes }) =>
    changes.map(({ field, from, to }) => `${field} ${from} > ${to}`.replace(/\s€/g, ''));
  const wrong = (step, ...pairs) =>
    pairs.reduce((text, [right, typed]) => text.replace(right, typed), SHEETS[step]);

  beforeAll(async () => {
    await openOffice(app);
    for (const step of ['members', 'contacts']) await bring(step);
  });

  test('the balances ask for the day, and documents that came before it follow it', async () => {
    expect(problemsIn(await send('memberBalances'))[0]).toContain('opening_day_missing');
    await bring(
      'invoices',
      wrong(
        'invoices',
        ['1.100,00;400,00', '1.100,00;300,00'],
        ['1.500,00;315,00;1.815,00;1.815,00', '150,00;31,50;181,50;181,50'],
      ),
    );
    await bring(
      'purchases',
      wrong('purchases', ['3.000,00 €;630,00 €;;3.630,00', '300,00 €;63,00 €;;363,00']),
      { options: { arrival: 'paid' } },
    );
    await bring(
      'pay',
      wrong('pay', ['2.000,00;130,00;40,00;1.830,00', '1.900,00;130,00;40,00;1.730,00'], ['03/09/2026', '']),
    );
    await post('day', { openingDay: '2026-08-31' });
    await bring('memberBalances', wrong('memberBalances', ['600;150', '500;15']));
    await bring(
      'trialBalance',
      wrong('trialBalance', ['6210000', '6290000'], ['424,00;;', '424,00;7,00;'], ['2.707,00', '2.700,00']),
    );
    expect(await differences()).toEqual({
      customers: 100_00 + 1633_50,
      suppliers: 242_00 - 7_00,
      members: 549_00 + 135_00,
      capital: 100_00,
      outputVat: 283_50,
      sales: 1350_00,
      wages: 100_00,
      pending: 1733_50 - 235_00 - 684_00,
    });
  });

  test('a mended file is neither added nor passed over in silence', async () => {
    const invoices = await send('invoices');
    expect(problemsIn(invoices)).toEqual(['A7 import_other_invoice']);
    expect(invoices.body.warnings).toMatchObject([{ row: 6, column: 'H', code: 'import_differs' }]);
    expect(problemsIn(await send('purchases'))).toEqual(['B2 import_other_purchase']);
    expect(problemsIn(await send('pay'))).toEqual(['A5 import_payslip_exists', 'A6 import_payslip_exists']);
    expect(problemsIn(await send('memberBalances'))).toEqual(['A2 import_other_members_balance']);
    expect(problemsIn(await send('trialBalance'))).toEqual([
      'A9 import_other_balance',
      'A20 import_other_balance',
    ]);
  });

  test('updating from the right files leaves the books as if they had come first', async () => {
    expect(changesIn(await update('invoices'))).toContain('outstandingCents 300,00 > 400,00');
    expect((await update('purchases')).updated).toBe(2);
    expect(changesIn(await update('pay'))).toEqual([
      'grossCents 1.900,00 > 2.000,00',
      'netCents 1.730,00 > 1.830,00',
      'paidOn 31/08/2026 > 03/09/2026',
    ]);
    expect((await update('memberBalances')).updated).toBe(1);
    expect(await update('trialBalance')).toMatchObject({ created: 1, updated: 3 });
    expect(await books()).toEqual(OPENING_BOOKS);
    expect(await differences()).toEqual({});
    expect(await boxesOf(app, 111, '2026-3')).toMatchObject({ '02': 2600_00, '03': 52_00 });
    expect(await boxesOf(app, 303, '2026-2')).toMatchObject({ 71: 378_00 });
    expect(
      (await app.admin.read(`/api/users/${(await one('users?q=Uxía')).id}/statement`)).balanceCents,
    ).toBe(150_00);
    for (const step of ['invoices', 'purchases', 'pay', 'memberBalances', 'trialBalance'])
      expect(await update(step), step).toMatchObject({ created: 0, updated: 0 });
  });

  test('a file has no say over a payment recorded here, nor over the same code of another year', async () => {
    const invoice = await one('invoices?code=2026/003');
    await app.admin.act('invoices', invoice.id, 'payments', { date: '2026-09-04', amountCents: 400_00 });
    expect((await update('invoices')).updated).toBe(0);
    const changed = wrong('invoices', ['18/07/26', '19/07/26'], ['15/02/26', '15/02/25']);
    expect(problemsIn(await send('invoices', changed, { existing: 'update' }))).toEqual([
      'A3 import_other_invoice',
      '6 import_paid_here',
    ]);
  });

  test('the open invoices and then the whole VAT book leave open only those', async () => {
    const header = 'Factura;Fecha;Cliente;Base;% IVA';
    const rows = ['B-1;02/03/2026;Festas do Val;100;21', 'B-2;03/03/2026;Festas do Val;200;21'];
    await bring('invoices', `${header};Concepto\n${rows[1]};Verbena`);
    const book = await bring('invoices', [header, ...rows].join('\n'), { options: { arrival: 'paid' } });
    expect(book).toMatchObject({ created: 1, duplicates: 1, warnings: [] });
    expect(await differences()).toMatchObject({ customers: -242_00, sales: -300_00 });
    for (const code of ['B-1', 'B-2'])
      await app.admin.act('invoices', (await one(`invoices?code=${code}`)).id, 'withdraw');
    expect(await books()).toEqual(OPENING_BOOKS);
    expect(await faultsOf(app.env, app.services.clock)).toEqual({});
  });

  test('a list of balances with dates and people is taken row by row', async () => {
    const list = 'Fecha;Cuenta;Persona;Debe\n31/08/2026;460;12345678Z;5\n31/08/2026;460;87654321X;7';
    expect((await importInto(app.admin, 'opening-balances', list)).body).toMatchObject({ created: 2 });
    expect((await importInto(app.admin, 'opening-balances', list)).body).toMatchObject({ duplicates: 2 });
    expect(await differences()).toEqual({ members: 12_00, pending: -12_00 });
  });

  test("a project's common fund counts among what members are owed", async () => {
    const { id: projectId } = await app.admin.create('projects', { name: 'Lúa de Xeada' });
    await app.admin.create('opening-balances', {
      date: '2026-08-31',
      account: '551',
      projectId,
      creditCents: 12_00,
    });
    expect(await differences()).toEqual({});
    expect((await app.admin.read(`/api/projects/${projectId}/fund`)).balanceCents).toBe(12_00);
  });

  test('no reminder goes out by itself until the move is finished', async () => {
    await app.admin.update('contacts', (await one('contacts?q=Festas')).id, { email: 'festas@example.org' });
    await app.admin.configure('reminders', { isAutomatic: true });
    await sendDueReminders(app.ctx());
    expect(await app.mailTo('festas@example.org')).toHaveLength(0);
    await post('finish');
    await sendDueReminders(app.ctx());
    expect(await app.mailTo('festas@example.org')).toHaveLength(1);
  });

  test('a correction after that leaves the locked books, and a marked return takes it when marked again', async () => {
    const mark = async () =>
      (
        await app.admin.post('/api/tax-returns/earlier', {
          returns: [{ form: '303', year: 2026, quarter: 1 }],
        })
      ).body;
    await mark();
    const locked = await books();
    await update(
      'invoices',
      `${SHEETS.invoices.split('\n')[0]}\n2026/001;15/02/26;B99999039;;2.100;441;2.541;121;`,
    );
    expect(await books()).toEqual(locked);
    expect(await differences()).toMatchObject({ customers: -121_00, pending: -121_00 });
    expect(await one('tax-returns/earlier')).toMatchObject({ form: '303', hasDifference: true });
    expect((await mark())[0]).toMatchObject({ hasDifference: false, resultCents: 441_00 - 630_00 });
    expect(await faultsOf(app.env, app.services.clock)).toEqual({});
  });
});
