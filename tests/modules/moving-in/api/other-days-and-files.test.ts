import { afterEach, beforeEach, expect, test } from 'vitest';
import { SHEETS as TEMPLATES } from '@modules/moving-in/web/sheets';
import { startApp } from '@support/app';
import { faultsOf } from '@support/check';
import { issueInvoice, line, openOffice } from '@support/office';
import { importInto, problemsIn, workbookOf } from '@support/spreadsheets';
import { boxesOf, fileReturn, readReturn } from '@support/tax-returns';
import { moveOf } from './move';

const app = {};
const { post, send, bring, one, books, differences } = moveOf(app);
const HEADER = 'Factura;Fecha;Cliente;Base;IVA;Total;Pendiente';

beforeEach(async () => {
  Object.assign(app, await startApp({ now: '2026-07-08T10:00:00Z', accounts: { admin: 'admin' } }));
  await openOffice(app);
  for (const step of ['members', 'contacts']) await bring(step);
});
afterEach(async () => {
  const faults = await faultsOf(app.env, app.services.clock);
  await app.close();
  expect(faults).toEqual({});
});

test("at a quarter's end, filing its return adds only the VAT of a job invoiced since", async () => {
  await post('day', { openingDay: '2026-06-30', yearVatCreditCents: 10_00 });
  await bring('invoices', `${HEADER}\nF2026-00007;10/06/2026;Festas do Val;1000;210;1210;1210`);
  // June's pay, on a payslip of July.
  const pay = 'Fecha;Trabajador;periodStart;periodEnd;Bruto;SS trabajador;IRPF;Neto;Coste';
  await bring('pay', `${pay}\n02/07/2026;12345678Z;01/06/2026;30/06/2026;1000;0;0;1000;1000`);
  // prettier-ignore
  await bring('trialBalance', await workbookOf({ Balance: [
    ['Sumas y saldos'], [], ['Cuenta', 'Descripción', 'Saldo'],
    [43000001, 'Festas', 1210], ['465.0000', 'Nóminas', -1000], [47500000, 'IVA', -200], [57200000, 'Banco', -10],
    [64000000, 'Sueldos', 1000], [70500000, 'Ventas', -1000],
  ] }));
  expect(await differences()).toEqual({});

  await post('numbering', { codeFormat: 'F{year}-#####' });
  const late = await issueInvoice(app, await one('contacts?q=Festas'), [line(100_00)], {
    serviceDate: '2026-06-27',
  });
  expect(late.code).toBe('F2026-00008');
  // 210.00 + 21.00, less the year's first credit.
  expect((await fileReturn(app, 303, '2026-2')).resultCents).toBe(221_00);
  // prettier-ignore
  expect(await books('')).toEqual({
    430: 1331_00, 4750: -221_00, 572: -1010_00, 64000000: 1000_00, 705: -100_00, 70500000: -1000_00,
  });
  expect((await readReturn(app, 303, '2026-3')).boxes[110]).toBe(0);
});

test("from New Year's Eve, last year's VAT credit and debts come along", async () => {
  await post('day', { openingDay: '2025-12-31' });
  await bring(
    'invoices',
    `${HEADER}\n88;10/12/2025;Festas do Val;1000;210;1210;1210\n89;10/02/2026;Festas do Val;500;105;605;605`,
  );
  await bring('trialBalance', 'Cuenta;Debe;Haber\n430;1210;\n4700;40;\n129;;1250');
  expect(await boxesOf(app, 303, '2026-1')).toMatchObject({ 27: 105_00, 110: 40_00, 71: 65_00 });
  expect(await books('')).toEqual({ 129: -1250_00, 430: 1815_00, 4700: 40_00, 477: -105_00, 705: -500_00 });
  await post('numbering', { codeFormat: (await app.admin.read('/api/moving-in')).numbering.ordinary.format });
  expect((await issueInvoice(app, await one('contacts?q=Festas'), [line(1_00)])).code).toBe('90');
});

test("a VAT book's rows for each rate are one invoice, however it gives the total", async () => {
  const pair = (code, first, second) =>
    `${code};10/06/2026;Festas do Val;1000;100;${first}\n${code};10/06/2026;Festas do Val;200;42;${second}`;
  const file = [
    HEADER,
    pair('A1', '1100;300', '242;42'),
    pair('A2', '1342;342', ';'),
    pair('A3', '1342;342', '1342;342'),
  ].join('\n');
  expect((await bring('invoices', file)).created).toBe(3);
  const invoices = await app.admin.read('/api/invoices');
  expect(invoices.map(({ totalCents, outstandingCents }) => [totalCents, outstandingCents])).toEqual(
    Array(3).fill([1342_00, 342_00]),
  );
  expect(await bring('invoices', file)).toMatchObject({ created: 0, warnings: [] });

  const bought =
    'Fecha;Número;Proveedor;Base;IVA\n01/06/2026;T-1;Sabela Rial;100;21\n01/06/2026;T-1;Sabela Rial;50;10%';
  await bring('purchases', bought);
  expect(await boxesOf(app, 303, '2026-2')).toMatchObject({ '04': 3000_00, '07': 600_00, 29: 26_00 });
  const twice = `${HEADER}\nB1;10/06/2026;Festas do Val;100;21;121;0\nB1;10/06/2026;Festas do Val;200;42;242;0`;
  expect(problemsIn(await send('invoices', twice))).toEqual(['A3 import_shared_identifier']);
});

test("each step's template is read back column for column", async () => {
  for (const [step, { resource, options = {}, columns }] of Object.entries(TEMPLATES)) {
    const query = new URLSearchParams({ ...options, _fields: columns.join() });
    const { bytes } = await app.admin.get(`/api/${resource.name}/import-template?${query}`);
    const { body } = await importInto(app.admin, resource.name, bytes, {
      dryRun: true,
      options: JSON.stringify(options),
    });
    expect(
      body.columns?.map(({ field }) => field),
      step,
    ).toEqual(columns);
  }
});

test('a corrective that is copied again takes back the refund that its first copy brought', async () => {
  const sheet = (corrective: string) =>
    `${HEADER};Rectifica\nF1;10/02/2026;Festas do Val;1000;210;1210;0;\nR1;11/02/2026;Festas do Val;${corrective};0;F1`;
  await bring('invoices', sheet('-100;-21;-121'));
  await bring('invoices', sheet('-200;-42;-242'), { existing: 'update' });
  expect(await one('invoices?code=F1')).toMatchObject({ paidCents: 968_00, outstandingCents: 0 });
});

test('the corrective of a debt that is written off cannot be withdrawn', async () => {
  await bring(
    'invoices',
    `${HEADER};Rectifica\nF1;10/02/2026;Festas do Val;1000;210;1210;;\nR1;11/02/2026;Festas do Val;-100;-21;-121;;F1`,
  );
  await app.admin.act('invoices', (await one('invoices?code=F1')).id, 'write-off');
  const { body } = await app.admin.post(`/api/invoices/${(await one('invoices?code=R1')).id}/withdraw`);
  expect(body.errorCode).toBe('invoice_written_off');
});
