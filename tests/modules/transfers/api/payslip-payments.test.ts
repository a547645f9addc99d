import { beforeAll, describe, expect, test } from 'vitest';
import { useApp } from '@support/app';
import { addArtist, approvePayslip, openOffice, xmlReader } from '@support/office';
import { schemaErrors } from '@support/official-files';

const app = useApp();
const order = (payslips, more = {}) => ({
  executionDate: '2026-10-07',
  lines: payslips.map(({ id }) => ({ payrollId: id })),
  ...more,
});
const make = (payslips, more?) => app.admin.create('transfers', order(payslips, more));
const xmlOf = async ({ id }) => (await app.admin.get(`/api/transfers/${id}/xml`)).bytes;
const payable = (query = '') => app.admin.read(`/api/transfers/payable${query}`);
const warningsOf = async (resource, { id }) =>
  (await app.admin.read(`/api/${resource}/${id}/warnings`)).map(({ code }) => code);
const paymentsOf = ({ id }) =>
  app.services.db.selectFrom('payments').selectAll().where('payrollId', '=', id).execute();
const payslipFor = async (person?, more?) => approvePayslip(app, await addArtist(app, person), more);

beforeAll(() => openOffice(app));

test('waiting payslips come in pages, oldest first, with their total', async () => {
  const person = await addArtist(app);
  for (const day of [3, 1, 5, 2, 4]) await approvePayslip(app, person, { date: `2026-09-0${day}` });
  const daysIn = ({ total, payslips }) => [total, payslips.map(({ date }) => date.at(-1)).join('')];
  expect(daysIn(await payable())).toEqual([5, '12345']);
  expect(daysIn(await payable('?_start=2&_end=4'))).toEqual([5, '34']);
  expect((await app.admin.get('/api/transfers/payable?_start=x')).status).toBe(400);
});

test('a payslip that a file paid shows that day, once it is unpaid and the file withdrawn', async () => {
  const payslip = await payslipFor();
  const file = await make([payslip]);
  await app.admin.act('transfers', file.id, 'pay');
  expect(await paymentsOf(payslip)).toMatchObject([
    { transferId: file.id, date: '2026-10-07', amountCents: 164_61 },
  ]);
  await app.admin.act('payrolls', payslip.id, 'unpay');
  await app.admin.act('transfers', file.id, 'withdraw');
  expect(await paymentsOf(payslip)).toEqual([]);
  expect((await payable()).payslips.find(({ id }) => id === payslip.id).oncePaidOn).toBe('2026-10-07');
  expect(await warningsOf('payrolls', payslip)).toContain('payslip_once_paid');
  expect(await warningsOf('transfers', await make([payslip]))).toEqual(['payslip_once_paid']);
});

test('a payslip that was paid by hand is not paid again by its file', async () => {
  const payslip = await payslipFor();
  const file = await make([payslip]);
  expect(await warningsOf('payrolls', payslip)).toContain('payslip_in_pending_file');
  await app.admin.act('payrolls', payslip.id, 'pay', { paidOn: '2026-10-02' });
  await app.admin.act('transfers', file.id, 'pay');
  expect(await paymentsOf(payslip)).toMatchObject([{ transferId: null, date: '2026-10-02' }]);
});

test('a file is not taken to be paid before the bank carries it out', async () => {
  const payslip = await payslipFor();
  const file = await make([payslip], { executionDate: '2027-01-07' });
  expect((await app.admin.post(`/api/transfers/${file.id}/pay`, {})).body).toMatchObject({
    errors: { paidOn: 'transfer_not_executed' },
    params: { day: '07/01/2027' },
  });
  expect(await paymentsOf(payslip)).toEqual([]);
});

test.each([
  ['Þóra Guðmundsdóttir', 'Thora Gudmundsdottir'],
  ['Дмитро Проба', 'Dmitro Proba'],
  ['Gal·la Ħili 🎸', 'Gal.la Hili'],
])('%s is paid as %s', async (name, written) => {
  expect(xmlReader(await xmlOf(await make([await payslipFor({ name })])))('Cdtr')).toEqual([written]);
});

describe("the payer's address", () => {
  const SWISS = { iban: 'CH9300762011623852957' };

  test.for([
    [SWISS.iban, '03'],
    ['GB29NWBK60161331926819', '09'],
    ['AD1200012030200359100100', '09'],
  ])('goes with a transfer to %s', async ([iban, version], context) => {
    await app.admin.configure('organisation', {
      address: 'Rúa Nova, 1',
      postalCode: '15001',
      city: 'A Coruña',
    });
    const xml = await xmlOf(await make([await payslipFor({ iban })], { format: `pain_${version}` }));
    expect(xmlReader(xml)('Dbtr/PstlAdr/*')).toEqual(['Rua Nova, 1', '15001', 'A Coruna', 'ES']);
    const schema = `pain.001.001.${version}`;
    expect(await schemaErrors(context, `sepa-${schema}/${schema}.xsd`, xml)).toEqual([]);
  });

  test('is asked for only outside the EEA', async () => {
    await app.admin.configure('organisation', { city: null });
    expect((await app.admin.post('/api/transfers', order([await payslipFor(SWISS)]))).body.errorCode).toBe(
      'transfer_address_needed',
    );
    expect(
      xmlReader(await xmlOf(await make([await payslipFor({ iban: 'NO9386011117947' })])))('PstlAdr'),
    ).toEqual([]);
  });
});

test('a payslip of a year whose table came later has one warning about it', async () => {
  const approved = await payslipFor({}, { date: '2028-01-15' });
  const aboutRates = async () =>
    (await warningsOf('payrolls', approved)).filter((code) => code.startsWith('rates_'));
  expect(await aboutRates()).toEqual(['rates_outdated']);
  const [newest] = (await app.admin.read('/api/payrolls/terms')).tables;
  await app.admin.create('rate-tables', { ...newest, validFrom: '2028-01-01', source: 'Made up' });
  expect(await aboutRates()).toEqual(['rates_superseded']);
});

test('a draft names the text that its PDF cannot print', async () => {
  const { id } = await addArtist(app);
  const values = { date: '2026-10-01', concept: '東京音楽祭' };
  const payslip = await app.admin.create('payrolls', { ...values, professionalId: id, grossCents: 18_000 });
  const settlement = await app.admin.create('settlements', {
    ...values,
    chargeCents: 100_000,
    lines: [{ userId: id }],
  });
  expect(await warningsOf('payrolls', payslip)).toContain('unprintable_text');
  expect(await warningsOf('settlements', settlement)).toContain('unprintable_text');
});
