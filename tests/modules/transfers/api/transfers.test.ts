import { beforeAll, expect, test } from 'vitest';
import { useApp } from '@support/app';
import { addArtist, approvePayslip, openOffice, OWN_IBAN, xmlReader } from '@support/office';
import { schemaErrors } from '@support/official-files';

const app = useApp();
const order = (payslips, more = {}) => ({
  executionDate: '2026-10-09',
  lines: payslips.map(({ id }) => ({ payrollId: id })),
  ...more,
});
const post = (payslips, more?) => app.admin.post('/api/transfers', order(payslips, more));
const make = (payslips, more?) => app.admin.create('transfers', order(payslips, more));
const fetchFile = (file) => app.admin.get(`/api/transfers/${file.id}/xml`);
const payable = async () => (await app.admin.read('/api/transfers/payable')).payslips;
let uxia;

beforeAll(async () => {
  await openOffice(app);
  uxia = await addArtist(app, { name: 'Uxía', surname: 'Núñez & <Peña> Løkke' });
});

test.for([
  ['pain_03', '03', null],
  ['pain_03', '03', 'caixesbbxxx'],
  ['pain_09', '09', null],
  ['pain_09', '09', 'CAIXESBB'],
])('%s passes its official schema (%s, BIC %s)', async ([format, version, bic], context) => {
  const long = await addArtist(app, { name: 'Ñ'.repeat(150) });
  const payslips = [
    await approvePayslip(app, uxia),
    await approvePayslip(app, long, { concept: 'é&'.repeat(100) }),
  ];
  const { bytes } = await fetchFile(await make(payslips, { format, bic }));
  const schema = `pain.001.001.${version}`;
  expect(await schemaErrors(context, `sepa-${schema}/${schema}.xsd`, bytes)).toEqual([]);
});

test('pays each net amount as a salary, in the letters that banks take', async () => {
  const berlin = await addArtist(app, { name: 'Jörg', iban: 'DE89370400440532013000' });
  const payslips = [
    await approvePayslip(app, uxia),
    await approvePayslip(app, berlin, { grossCents: 80_000 }),
  ];
  const file = await make(payslips, { suffix: '001', totalCents: 1 });
  expect(file).toMatchObject({ status: 'pending', payslipCount: 2, totalCents: 92_057 });
  const at = xmlReader((await fetchFile(file)).bytes);
  expect(at('InstdAmt')).toEqual(['164.61', '755.96']);
  expect([...at('CtrlSum'), ...at('NbOfTxs')]).toEqual(['920.57', '920.57', '2', '2']);
  expect(at('Cdtr')).toEqual(['Uxia Nunez + Pena Lokke', 'Jorg']);
  expect(at('IBAN')).toEqual([OWN_IBAN, 'ES7921000813610123456789', 'DE89370400440532013000']);
  expect(at('InitgPty/*')).toEqual(['Son + Luz Ria , S. Coop.', 'F99999021001']);
  expect([...at('CtgyPurp'), ...at('CreDtTm'), ...at('ReqdExctnDt')]).toEqual([
    'SALA',
    '2026-10-07T12:00:00',
    '2026-10-09',
  ]);
  expect(new Set(at('EndToEndId')).size).toBe(2);
});

test('a payslip enters one file only, until that file is withdrawn', async () => {
  const payslip = await approvePayslip(app, uxia);
  expect(await payable()).toContainEqual(expect.objectContaining({ id: payslip.id, obstacle: null }));
  const answers = await Promise.all([1, 2, 3, 4].map(() => post([payslip])));
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 400, 400, 400]);
  expect((await post([payslip])).body.errors).toEqual({ 'lines.0.payrollId': 'transfer_already_included' });
  expect((await payable()).map(({ id }) => id)).not.toContain(payslip.id);
  expect((await app.admin.post(`/api/payrolls/${payslip.id}/void`, { reason: 'x' })).status).toBe(409);

  const first = answers.find(({ status }) => status === 201).body;
  await app.admin.act('transfers', first.id, 'withdraw');
  expect((await fetchFile(first)).status).toBe(409);
  expect((await make([payslip])).reference).not.toBe(first.reference);
  // Withdrawing the first again must not free the payslip from the second.
  await app.admin.act('transfers', first.id, 'withdraw');
  expect((await post([payslip])).status).toBe(400);
});

test('paying a file pays its payslips, and one that the bank returned can be sent again', async () => {
  const [arrived, returned] = [await approvePayslip(app, uxia), await approvePayslip(app, uxia)];
  const file = await make([arrived, returned]);
  const early = await app.admin.post(`/api/transfers/${file.id}/pay`, { paidOn: '2026-10-08' });
  expect(early.body.errors).toEqual({ paidOn: 'in_the_future' });
  expect(await app.admin.act('transfers', file.id, 'pay', { paidOn: '2026-10-07' })).toMatchObject({
    status: 'paid',
    paidOn: '2026-10-07',
  });
  expect(await app.admin.read(`/api/payrolls/${arrived.id}`)).toMatchObject({
    status: 'paid',
    paidOn: '2026-10-07',
  });
  expect((await fetchFile(file)).status).toBe(409);

  await app.admin.act('payrolls', returned.id, 'unpay');
  await app.admin.act('transfers', file.id, 'withdraw');
  expect((await post([arrived])).body.errors).toEqual({ 'lines.0.payrollId': 'transfer_not_approved' });
  expect((await make([returned])).totalCents).toBe(16_461);
});

test('a file never changes, and warns of what has changed around it', async () => {
  const mover = await addArtist(app, { name: 'Noa' });
  const [moved, paid] = [await approvePayslip(app, mover), await approvePayslip(app, uxia)];
  const file = await make([moved, paid]);
  const before = (await fetchFile(file)).bytes;
  await app.admin.update('users', mover.id, { iban: 'DE89370400440532013000' });
  await app.admin.act('payrolls', paid.id, 'pay');
  expect(String((await fetchFile(file)).bytes)).toBe(String(before));
  const warnings = await app.admin.read(`/api/transfers/${file.id}/warnings`);
  expect(warnings.map(({ code }) => code)).toEqual(['transfer_iban_changed', 'transfer_payslip_paid']);
  expect((await app.admin.patch(`/api/transfers/${file.id}`, { bic: 'CAIXESBB' })).status).toBe(403);
  expect((await app.admin.delete(`/api/transfers/${file.id}`)).status).toBe(403);
});

test('each fault is named beside its field, and nothing is kept', async () => {
  const good = await approvePayslip(app, uxia);
  const draft = await app.admin.create('payrolls', {
    professionalId: uxia.id,
    date: '2026-10-01',
    grossCents: 18_000,
  });
  const faulty = [];
  for (const person of [
    { iban: null },
    { iban: 'ES0021000813610123456789' },
    { iban: 'BR1800360305000010009795493C1' },
    { name: '李明' },
  ])
    faulty.push(await approvePayslip(app, await addArtist(app, person)));
  const { body } = await post([...faulty, draft, good], {
    executionDate: '2026-10-06',
    bic: 'CAIXA',
    suffix: '1',
  });
  expect(body.errors).toEqual({
    executionDate: 'transfer_date_past',
    bic: 'invalid_bic',
    suffix: 'transfer_suffix_invalid',
    'lines.0.payrollId': 'transfer_iban_missing',
    'lines.1.payrollId': 'transfer_iban_invalid',
    'lines.2.payrollId': 'transfer_iban_not_sepa',
    'lines.3.payrollId': 'transfer_name_unwritable',
    'lines.4.payrollId': 'transfer_not_approved',
  });
  expect((await post([good, good])).body.errors).toEqual({ 'lines.1.payrollId': 'repeated' });
  expect((await post([])).body.errors).toEqual({ lines: 'required' });
  expect((await post([{ id: 99_999 }])).body.errors).toEqual({ 'lines.0.payrollId': 'unknown_reference' });
  expect((await post([good], { debtorIban: 'ES00' })).body.errors).toEqual({ debtorIban: 'invalid_iban' });
  expect((await post([good], { suffix: null, format: null })).status).toBe(201);
});

test("the next form opens with the last file's bank details", async () => {
  const details = { debtorIban: 'DE89370400440532013000', format: 'pain_03', bic: 'CAIXESBB', suffix: '002' };
  await make([await approvePayslip(app, uxia)], details);
  expect((await app.admin.read('/api/transfers/payable')).defaults).toEqual({
    ...details,
    executionDate: '2026-10-07',
  });
});

test('an organisation without a tax ID is told so', async () => {
  const payslip = await approvePayslip(app, uxia);
  await app.admin.configure('organisation', { taxId: null });
  expect((await post([payslip])).body.errorCode).toBe('transfer_organisation_incomplete');
  await openOffice(app);
});

test('only admins see or touch transfer files', async () => {
  const free = await approvePayslip(app, uxia);
  const path = `/api/transfers/${(await make([await approvePayslip(app, uxia)])).id}`;
  for (const who of [app.editor, app.partner, uxia]) {
    const answers = [
      await who.get('/api/transfers/payable'),
      await who.post('/api/transfers', order([free])),
      await who.get(path),
      await who.get(`${path}/xml`),
      await who.post(`${path}/pay`),
      await who.post(`${path}/withdraw`),
    ];
    expect(answers.map(({ status }) => status)).toEqual([403, 403, 404, 404, 404, 404]);
  }
});
