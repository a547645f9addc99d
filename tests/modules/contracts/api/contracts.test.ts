import { beforeAll, expect, test } from 'vitest';
import { contracts } from '@modules/contracts/resource';
import { inTransaction } from '@platform/server/context';
import { getRowUnchecked } from '@platform/server/crud/get-rows';
import { changeRow } from '@platform/server/crud/write-rows';
import { useApp } from '@support/app';
import { pdfText, tinyPdf } from '@support/files';

const app = useApp({ now: '2026-10-07T22:30:00Z' });
let project, booking;

const draft = (more = {}, by = app.admin) =>
  by.create('contracts', {
    professionalId: app.user.id,
    startDate: '2026-03-01',
    contractType: 'artistic',
    ...more,
  });

beforeAll(async () => {
  await app.admin.configure('organisation', { name: 'Beiramar, S. Coop.', taxId: 'F99999021' });
  await app.admin.update('users', app.user.id, {
    name: 'Uxía',
    surname: 'Núñez',
    dni: '00000014Z',
    contributionGroup: 3,
  });
  project = await app.admin.create('projects', { name: 'Lúa' });
  booking = await app.admin.create('bookings', { projectId: project.id, date: '2026-03-01' });
});

test('the server fills in the person’s details and the status, whatever an editor sends', async () => {
  const contract = await draft(
    { status: 'signed', professionalTaxId: '00000001R', contributionGroup: '1' },
    app.editor,
  );
  expect(contract).toMatchObject({
    status: 'draft',
    professionalTaxId: '00000014Z',
    contributionGroup: '3',
    label: 'Uxía Núñez · 01/03/2026',
  });
});

test.each([
  [{ endDate: '2026-02-28' }, { endDate: 'ends_before_start' }],
  [{ startDate: '2026-02-30' }, { startDate: 'invalid_date' }],
  [{ startDate: null }, { startDate: 'required' }],
  [{ contractType: 'eternal' }, { contractType: 'invalid_value' }],
  [{ professionalId: 99_999 }, { professionalId: 'unknown_reference' }],
  [{ grossCents: 10.5 }, { grossCents: 'invalid_value' }],
  [{ grossCents: -1 }, { grossCents: 'too_small' }],
  [{ endDate: '2026-03-02', daysWorked: 3 }, { daysWorked: 'more_days_than_period' }],
  [{ jobCategory: 'a\u0000b' }, { jobCategory: 'invalid_characters' }],
  [{ salary: 1 }, { salary: 'unknown_field' }],
])('%j is refused beside its field and changes nothing', async (change, errors) => {
  const before = await draft();
  expect(
    await app.admin.patch(`/api/contracts/${before.id}`, { temporaryReason: 'lost', ...change }),
  ).toMatchObject({ status: 400, body: { errors } });
  expect(await app.admin.read(`/api/contracts/${before.id}`)).toEqual(before);
});

test('signing needs the reason it is temporary, freezes the person, and ends an editor’s edits', async () => {
  const person = await app.addAccount({ dni: '00000014Z' });
  const { id } = await draft({ professionalId: person.id });
  expect((await app.editor.post(`/api/contracts/${id}/sign`)).body.errors).toEqual({
    temporaryReason: 'temporary_reason_required',
  });
  const signed = await app.editor.act('contracts', id, 'sign', { temporaryReason: 'One concert' });
  expect(await app.editor.act('contracts', id, 'sign')).toEqual(signed);
  expect((await app.editor.patch(`/api/contracts/${id}`, { grossCents: 1 })).status).toBe(403);
  await app.admin.update('users', person.id, { dni: 'Y0000001S' });
  expect(await app.editor.act('contracts', id, 'register', { registeredOn: '2026-02-27' })).toMatchObject({
    professionalTaxId: '00000014Z',
  });
});

test('it links to a project and to one of that project’s bookings, and unlinks unless settled', async () => {
  const { id } = await draft();
  const other = await app.admin.create('projects', { name: 'Farol' });
  const link = (body) => app.editor.post(`/api/contracts/${id}/link`, body);
  expect((await link({ projectId: other.id, bookingId: booking.id })).body.errors).toEqual({
    bookingId: 'booking_of_another_project',
  });
  expect((await link({ projectId: project.id, bookingId: booking.id })).body.labels.projectId).toBe('Lúa');
  expect(await app.editor.act('contracts', id, 'unlink')).toMatchObject({ projectId: null, bookingId: null });

  await link({ projectId: project.id });
  await inTransaction(app.ctx(), async (ctx) =>
    changeRow(ctx, contracts, await getRowUnchecked(ctx, contracts, id), { settled: true }),
  );
  const refusals = [
    await app.admin.post(`/api/contracts/${id}/unlink`),
    await app.admin.patch(`/api/contracts/${id}`, { projectId: null }),
    await app.admin.delete(`/api/contracts/${id}`),
  ];
  expect(refusals.map(({ body }) => body.errorCode)).toEqual(Array(3).fill('contract_settled'));
});

test('the download is a PDF in the reader’s language, or else the signed copy, and only for its readers', async () => {
  const { id } = await draft({ grossCents: 125_050, jobCategory: '<b>Voz</b> & violín' });
  const url = `/api/contracts/${id}/download`;
  const textIn = async (language: string) =>
    pdfText((await app.user.get(url, { 'accept-language': language })).bytes);
  expect(await textIn('gl')).toMatch(
    /Contrato de traballo.*F99999021.*00000014Z.*<b>Voz<\/b> & violín.*1\.250,50 €/,
  );
  expect(await textIn('en')).toMatch(/Employment contract.*€1,250\.50/);

  const signedCopyId = await app.editor.upload('asinado <ñ>.pdf', tinyPdf('signed'));
  await app.editor.update('contracts', id, { signedCopyId });
  const copy = await app.user.get(url);
  expect(copy.bytes).toEqual(tinyPdf('signed'));
  expect(copy.headers['content-disposition']).toBe(
    `attachment; filename="asinado -n-.pdf"; filename*=UTF-8''asinado%20-%C3%B1-.pdf`,
  );
  for (const end of ['', '/download', '/history', '/warnings', `/files/${signedCopyId}`])
    expect((await app.user2.get(`/api/contracts/${id}${end}`)).status).toBe(404);
});

test('overlapping contracts of one person are warned of', async () => {
  const { id: professionalId } = await app.addAccount();
  const first = await draft({ professionalId, startDate: '2026-05-01', endDate: '2026-05-10' });
  const touching = await draft({ professionalId, startDate: '2026-05-10', endDate: '2026-05-12' });
  await draft({ professionalId, startDate: '2026-05-11' });
  expect(await app.admin.read(`/api/contracts/${first.id}/warnings`)).toMatchObject([
    { code: 'contracts_overlap', path: `/modules/bills/contracts/${touching.id}` },
  ]);
});

test('the saved view holds what starts within three days of Madrid’s today and is not registered', async () => {
  for (const startDate of ['2026-10-07', '2026-10-08', '2026-10-11', '2026-10-12'])
    await draft({ startDate });
  await draft({ startDate: '2026-10-09', registeredOn: '2026-10-06' });
  await draft({ startDate: '2026-10-09', contractType: 'freelance' });
  expect(
    (await app.editor.read('/api/contracts?view=unregistered')).map(({ startDate }) => startDate),
  ).toEqual(['2026-10-11', '2026-10-08']);
});

test('a member’s list, search and totals hold only their own', async () => {
  await draft({ professionalId: app.user2.id, grossCents: 18_000 });
  expect(await app.user2.read('/api/contracts/totals')).toEqual({ count: 1, grossCents: 18_000 });
  expect(await app.user2.read('/api/contracts?q=uxia')).toEqual([]);
  expect(await app.user2.read(`/api/contracts?professionalId=${app.user.id}`)).toEqual([]);
});
