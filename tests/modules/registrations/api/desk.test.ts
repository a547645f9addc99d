import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { refusal } from '@support/bookings';
import { tinyPdf } from '@support/files';
import { useStage } from '@support/jobs';
import { officialPath, schemaErrors } from '@support/official-files';

const { app, stage } = useStage();
const queueOf = async ({ id }) =>
  (await app.editor.read(`/api/registrations?contractId=${id}&_sort=id`)).map(
    ({ kind, status, dueOn }) => `${kind} ${status} ${dueOn}`,
  );
const hire = (professionalId: number, startDate: string, values = {}) =>
  app.admin.create('contracts', {
    professionalId,
    startDate,
    endDate: startDate,
    contractType: 'artistic',
    ...values,
  });

test('a contract that began yesterday heads the queue as late, and a late registration is kept as late', async () => {
  await stage.confirmed({ date: '2026-10-09' });
  const contract = await hire(app.user.id, '2026-10-06');
  expect(await queueOf(contract)).toEqual(['register pending 2026-10-06', 'deregister pending 2026-10-12']);
  expect((await app.editor.read('/api/registrations'))[0]).toMatchObject({
    contractId: contract.id,
    isLate: true,
    lacks: expect.stringContaining('Seguridad Social'),
  });
  await app.editor.act('contracts', contract.id, 'register', { registeredOn: '2026-10-07' });
  expect(await app.user.read('/api/registrations')).toMatchObject([
    { status: 'done', doneOn: '2026-10-07', isLate: true },
  ]);
  expect(await queueOf(await hire(app.user.id, '2026-10-20', { contractType: 'freelance' }))).toEqual([]);
});

test('substituting, moving and cancelling keep the queue right', async () => {
  const { booking, contracts } = await stage.confirmed({ date: '2026-11-20' });
  const starts = await app.editor.read(`/api/registrations?kind=register&date=2026-11-20`);
  const receiptId = await app.editor.upload('alta.pdf', tinyPdf());
  await app.editor.create('registrations/complete', {
    ids: starts.map(({ id }) => id),
    doneTime: '09:30',
    receiptId,
  });
  expect((await app.editor.read(`/api/contracts/${contracts[0].id}`)).registeredOn).toBe('2026-10-07');
  expect((await app.user.get(`/api/registrations/${starts[0].id}/files/${receiptId}`)).status).toBe(200);

  await app.editor.act('bookings', booking.id, 'substitute', { outId: stage.mate.id, inId: app.user2.id });
  const [, substitute] = (await stage.documentsOf(booking)).contracts;
  expect(await queueOf(contracts[1])).toEqual(['register done 2026-11-20', 'annul pending 2026-10-07']);
  expect(await queueOf(substitute)).toEqual(['register pending 2026-11-20', 'deregister pending 2026-11-26']);

  await app.editor.update('bookings', booking.id, { date: '2027-06-10', travelDaysBefore: 1 });
  expect(await queueOf(contracts[0])).toEqual([
    'register done 2026-11-20',
    'deregister pending 2027-06-16',
    'register pending 2027-06-09',
    'annul pending 2026-10-07',
  ]);
  await app.admin.act('bookings', booking.id, 'cancel');
  expect([await queueOf(substitute), await queueOf(contracts[0])]).toEqual([
    [],
    ['register done 2026-11-20', 'annul pending 2026-10-07'],
  ]);
});

describe('files', () => {
  const PERSON = {
    name: 'Uxía',
    surname: 'Núñez Castro',
    dni: '00000001R',
    socialSecurityNumber: '281000000117',
    phone: '600 000 000',
    contributionGroup: '9',
    birthday: '1990-01-01',
    sex: 'woman',
    educationLevel: '34',
    municipalityCode: '28079',
    occupationCode: '2932',
    categoryCode: '6100747',
    collectiveCode: '971',
  };
  const make = (kind: string, ids: number[]) => app.editor.post('/api/registrations/file', { kind, ids });
  const contentOf = async ({ body }) =>
    (await app.partner.get(`/api/filings/${body.id}/files/${body.fileId}`)).bytes.toString('latin1');
  async function movementsOf(values = {}) {
    const { id } = await hire((await app.addAccount({ ...PERSON, ...values })).id, '2027-01-15');
    return (await app.editor.read(`/api/registrations?contractId=${id}`)).map((row) => row.id);
  }

  beforeAll(async () => {
    await app.admin.configure('organisation', { name: 'Ejemplo S Coop' });
    await app.admin.configure('social-security', {
      authorisation: '00000001',
      artistsAccount: '28100000122',
      agreementCode: '99002255011981',
      artistic: '402',
      bureauEmail: 'bureau@example.org',
      workplaceMunicipality: '28079',
      decreeLetter: 'A',
      recoveryPlan: 'N',
      basicCopy: '2',
    });
  });

  test('the AFI agrees with the samples position by position', async (context) => {
    const sample = (name: string) =>
      readFileSync(officialPath(context, `filings/afi/samples/${name}-0112.anonymised.AFI`), 'latin1').split(
        /\r?\n/,
      );
    const ids = await movementsOf();
    const ours = (await contentOf(await make('afi', ids))).split('\r\n');
    // Only what is ours differs: the dates, the tax ID, the occupation, which the samples predate, and the second one's group and agreement.
    const own = (line: string) =>
      line
        .replace('20250115', '20270115')
        .replace('F00000000', 'F99999021')
        .replace(/^(ODL)\d{14}( {6})0000/, '$199002255011981$22932')
        .replace('2027011507', '2027011509');
    const [start, end] = [sample('alta'), sample('bajas')];
    expect(ours.slice(1, 15)).toEqual([...start.slice(1, 9), ...end.slice(3, 9)].map(own));
    const fixed = (line: string) => line.slice(0, 29) + line.slice(49, 59) + line.slice(67);
    expect([fixed(ours[0]), fixed(ours[15]), ours[15].slice(59, 67)]).toEqual([
      fixed(start[0]),
      fixed(start[10]),
      '00000016',
    ]);
    expect(refusal(await make('afi', ids))).toEqual([409, 'movement_already_filed']);
  });

  test('the Contrat@ file passes the schema, and the bureau gets a sheet', async (context) => {
    await app.admin.configure('social-security', { artistic: '407' });
    const ids = await movementsOf();
    const xml = await contentOf(await make('contrata', ids));
    expect(xml).toContain('<PRIMER_APELLIDO>NÚÑEZ</PRIMER_APELLIDO>');
    expect(
      await schemaErrors(
        context,
        'filings/sepe/contrata-2024-subset.xsd',
        xml.replace('ISO-8859-1', 'UTF-8'),
      ),
    ).toEqual([]);
    await make('bureau', ids);
    expect((await app.mailTo('bureau@example.org'))[0].attachments).toHaveLength(1);
  });

  test.each([
    ['afi', { socialSecurityNumber: '281000000118' }, 'filing_wrong_check_digits'],
    ['afi', { categoryCode: null }, 'filing_lacks_field'],
    ['contrata', { name: 'Łucja' }, 'filing_unwritable'],
  ])('%s refuses %o, naming the person and the field', async (kind, values, errorCode) => {
    expect((await make(kind, await movementsOf(values))).body).toEqual({
      errorCode,
      params: { name: expect.stringContaining('Núñez'), field: expect.any(String) },
    });
  });
});
