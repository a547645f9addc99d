import { expect, test } from 'vitest';
import { PASSWORD } from '@support/app';
import { refusal } from '@support/billing';
import { useFreshBooks } from '@support/books';
import { dump } from '@support/dump';
import { pdfText } from '@support/files';
import { addArtist, approvePayslip, line } from '@support/office';

const { app } = useFreshBooks();

const NOA = {
  name: 'Noa',
  surname: 'Quintáns Rial',
  email: 'noa@quintans.example',
  phone: '600999888',
  dni: '00000014Z',
  socialSecurityNumber: '281234567840',
  address: 'Rúa Secreta 7',
  postalCode: '27002',
  birthday: '1988-03-09',
  iban: 'DE89370400440532013000',
  summary: 'Toco a zanfona',
};
const NAME = /quint[aá]ns|Solteira/i;
const IDENTITY = /quint[aá]ns|Solteira|00000014Z|281234567840|DE8937040044|1988|00000015S/i;
const PRIVATE = /quintans\.example|600999888|Secreta|zanfona|noa-cv/i;

const leave = async ({ id }) => {
  await app.admin.act('users', id, 'disable');
  return app.admin.post(`/api/users/${id}/anonymise`);
};
const warningsOf = ({ id }) => app.admin.read(`/api/users/${id}/warnings`);

/** The tables in which any value still matches. */
async function tablesWith(pattern: RegExp) {
  const holds = (row) =>
    Object.entries(row).some(([column, value]) => !/hash/i.test(column) && pattern.test(value));
  return Object.entries(await dump(app.env))
    .flatMap(([table, rows]) => (rows.some(holds) ? table : []))
    .sort();
}

/** A member who has changed her surname, worked once in 2026, been paid by a file and left traces everywhere. */
async function aWorkingLife() {
  const noa = await addArtist(app, { ...NOA, surname: 'Solteira' });
  const deleted = await app.admin.create('payrolls', {
    professionalId: noa.id,
    date: '2026-09-02',
    days: 1,
    grossCents: 100_00,
  });
  await app.admin.delete(`/api/payrolls/${deleted.id}`);
  const curriculumId = await noa.upload('noa-cv.txt', 'Toco a zanfona');
  expect((await noa.put(`/api/profile/${noa.id}`, { surname: NOA.surname, curriculumId })).status).toBe(200);
  const dropped = await noa.create('absences', {
    startDate: '2026-12-01',
    endDate: '2026-12-01',
    note: 'Zanfona',
  });
  await noa.delete(`/api/absences/${dropped.id}`);
  await noa.create('absences', { startDate: '2026-11-01', endDate: '2026-11-02', note: 'Curso de zanfona' });
  const form = await noa.create('tax-forms', { situation: '2', spouseTaxId: '00000015S' });
  await app.admin.act('tax-forms', form.id, 'accept');

  const project = await app.admin.create('projects', {
    name: 'Trío',
    members: [{ userId: noa.id }, { userId: app.user.id }],
  });
  const lineup = [{ userId: noa.id }, { userId: app.user.id }];
  const booking = await app.admin.create('bookings', { projectId: project.id, date: '2026-09-01', lineup });
  await noa.act('bookings', booking.id, 'comments', { text: 'Levo a zanfona' });
  const sheet = { bookingId: booking.id, crew: [{ userId: noa.id, phone: NOA.phone }] };
  await app.admin.create('routesheets', sheet);

  const days = { startDate: '2026-09-01', endDate: '2026-09-01', temporaryReason: 'Un bolo' };
  const contract = await app.admin.create('contracts', {
    professionalId: noa.id,
    contractType: 'artistic',
    ...days,
  });
  await noa.act('contracts', contract.id, 'accept');
  for (const { id } of await app.admin.read(`/api/registrations?userId=${noa.id}`))
    await app.admin.act('registrations', id, 'complete');
  const payslip = await approvePayslip(app, noa, { date: '2026-09-01' });
  const file = await app.admin.create('transfers', {
    executionDate: '2026-10-07',
    lines: [{ payrollId: payslip.id }],
  });
  await app.admin.act('transfers', file.id, 'confirm-ibans');
  await app.admin.act('transfers', file.id, 'pay');
  await app.mailTo(NOA.email);
  return { noa, contract, payslip };
}

test('only her documents keep who she was, for six years, and then nothing does', async () => {
  const { noa, contract, payslip } = await aWorkingLife();
  const form190 = () => app.admin.read('/api/tax-returns/190?year=2026');
  const [declared, balances] = [await form190(), await app.admin.read('/api/ledger/balances')];
  expect(declared.rows).toMatchObject([{ taxId: NOA.dni, province: '27' }]);

  await app.admin.act('users', noa.id, 'disable');
  expect(await warningsOf(noa)).toContainEqual({ code: 'leaver_to_be_kept', params: { day: '31/12/2032' } });
  expect(await app.admin.act('users', noa.id, 'anonymise')).toMatchObject({
    label: `Persona anonimizada ${noa.id}`,
    anonymisedOn: '2026-10-07',
    keptUntil: '2032-12-31',
  });
  expect(await tablesWith(PRIVATE)).toEqual([]);
  expect(await tablesWith(NAME)).toEqual(['files', 'journal', 'kept_identities', 'transfers_lines']);
  expect(await app.admin.read('/api/payrolls?q=quintans')).toEqual([]);
  expect(
    (await app.guest.post('/auth/sessions/login', { user: noa.username, password: PASSWORD })).status,
  ).toBe(401);

  expect((await form190()).rows).toEqual(declared.rows);
  for (const path of [
    `payrolls/${payslip.id}/pdf`,
    `contracts/${contract.id}/download`,
    `users/${noa.id}/payslips/2026-09`,
    `users/${noa.id}/certificate?year=2026`,
  ])
    expect(await pdfText((await app.admin.get(`/api/${path}`)).bytes), path).toMatch(/Quintáns[^]*00000014Z/);
  expect((await app.admin.get('/api/quarter?year=2026&quarter=4')).status).toBe(200);

  for (const verb of ['enable', 'anonymise'])
    expect(await refusal(app.admin.post(`/api/users/${noa.id}/${verb}`))).toEqual([
      409,
      'action_not_available',
    ]);
  expect(await refusal(app.admin.patch(`/api/users/${noa.id}`, { name: 'Noa' }))).toEqual([
    409,
    'record_locked',
  ]);
  app.setNow('2027-01-20T10:00:00Z');
  await app.admin.create('filed-returns', { form: '190', year: 2026, filedOn: '2027-01-20' });

  app.setNow('2032-12-31T10:00:00Z');
  expect(await refusal(app.admin.post(`/api/users/${noa.id}/erase-identity`))).toEqual([409, 'leaver_kept']);
  app.setNow('2033-01-01T10:00:00Z');
  const tasks = async () => JSON.stringify(await app.admin.read('/api/homepage'));
  expect(await tasks()).toContain('erasureDue');
  expect(await warningsOf(noa)).toMatchObject([{ code: 'leaver_expired' }]);
  await app.admin.act('users', noa.id, 'erase-identity');
  expect(await tablesWith(IDENTITY)).toEqual([]);
  expect([await warningsOf(noa), await tasks()]).toEqual([[], expect.not.stringContaining('erasureDue')]);
  expect(await app.admin.read('/api/ledger/balances')).toEqual(balances);
  expect((await form190()).boxes).toEqual(declared.boxes);
});

test('someone with no documents leaves nothing, and their namesake loses nothing', async () => {
  const [gone, stays] = [await app.addAccount({ name: 'Ana' }), await addArtist(app, { name: 'Ana' })];
  await approvePayslip(app, stays);
  expect(await refusal(app.admin.post(`/api/users/${gone.id}/anonymise`))).toEqual([
    409,
    'action_not_available',
  ]);
  expect((await leave(gone)).body).toMatchObject({ keptUntil: null, email: null, username: null });
  expect((await dump(app.env)).kept_identities).toEqual([]);
  const { entries } = await app.admin.read('/api/admin/audit?resource=payrolls');
  expect(entries.map(({ recordLabel }) => recordLabel)).toEqual(Array(2).fill('Ana · 01/10/2026'));

  const other = await app.addAccount({ role: 'super_admin' });
  await app.superadmin.act('users', other.id, 'disable');
  expect((await app.admin.post(`/api/users/${other.id}/anonymise`)).status).toBe(403);
});

test('whatever is still open refuses it, and is listed on their page', async () => {
  const person = await addArtist(app);
  const { id } = person;
  await app.admin.create('contracts', {
    professionalId: id,
    contractType: 'artistic',
    startDate: '2026-10-20',
  });
  const project = await app.admin.create('projects', { name: 'Trío' });
  await app.admin.create('bookings', { projectId: project.id, date: '2026-12-01', lineup: [{ userId: id }] });
  await person.create('trips', { origin: 'Lugo', destination: 'Vigo', startDate: '2026-10-01', km: 10 });
  await app.admin.act('payrolls', (await approvePayslip(app, person)).id, 'pay');
  await approvePayslip(app, person, { date: '2026-10-02' });
  await app.admin.create('purchases', {
    paidById: id,
    date: '2026-10-01',
    concept: 'Cordas',
    lines: [line(9_00)],
  });

  expect(await refusal(leave(person))).toEqual([409, 'leaver_open_contracts']);
  expect((await warningsOf(person)).map(({ code }) => code)).toEqual([
    ...['contracts', 'bookings', 'registrations', 'trips', 'payrolls', 'purchases'].map(
      (name) => `leaver_open_${name}`,
    ),
    'leaver_has_balance',
    'leaver_lacks_tax_details',
  ]);

  const [debtor, partner, earner] = [await addArtist(app), await addArtist(app), await addArtist(app, NOA)];
  await app.admin.create('advances', { userId: debtor.id, date: '2026-10-01', amountCents: 50_00 });
  await app.admin.create('advances', {
    userId: partner.id,
    date: '2026-10-01',
    amountCents: 60_00,
    kind: 'capital',
  });
  // Together they pass the month's maximum base.
  for (const [date, grossCents] of [
    ['2026-08-10', 9000_00],
    ['2026-08-20', 100_00],
  ])
    await app.admin.act('payrolls', (await approvePayslip(app, earner, { date, grossCents })).id, 'pay');
  expect(await refusal(leave(debtor))).toEqual([409, 'leaver_has_balance']);
  expect(await refusal(leave(partner))).toEqual([409, 'leaver_has_capital']);
  expect(await refusal(leave(earner))).toEqual([409, 'leaver_month_unadjusted']);
  expect(await app.admin.read(`/api/users/${earner.id}`)).toMatchObject({ dni: NOA.dni, anonymisedOn: null });
});

test('a leaver’s tax details are no longer asked for once form 190 is filed', async () => {
  const person = await addArtist(app, { ...NOA, birthday: null });
  await app.admin.act('payrolls', (await approvePayslip(app, person)).id, 'pay');
  await app.admin.act('users', person.id, 'disable');
  app.setNow('2027-01-20T10:00:00Z');
  const codes = async () => (await warningsOf(person)).map(({ code }) => code);
  expect(await codes()).toEqual(['leaver_lacks_tax_details']);
  await app.admin.create('filed-returns', { form: '190', year: 2026, filedOn: '2027-01-20' });
  expect(await codes()).toEqual(['leaver_to_be_kept']);
});
