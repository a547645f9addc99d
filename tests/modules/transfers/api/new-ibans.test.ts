import { beforeAll, expect, test } from 'vitest';
import { PASSWORD, useApp } from '@support/app';
import { addArtist, addProducer, approvePayslip, line, openOffice, xmlReader } from '@support/office';
import { importInto } from '@support/spreadsheets';

const app = useApp();
beforeAll(() => openOffice(app));

const [OLD, NEW, THIRD] = ['ES7921000813610123456789', 'DE89370400440532013000', 'NL91ABNA0417164300'];
let serial = 0;

const makeFile = (rows) => app.admin.create('transfers', { executionDate: '2026-10-07', ...rows });
const payMember = async (person) =>
  makeFile({ lines: [{ payrollId: (await approvePayslip(app, person)).id }] });

async function payPurchase(values) {
  const bill = { supplierCode: `S-${++serial}`, date: '2026-10-01', concept: 'Son', lines: [line(100_00)] };
  const { id } = await app.admin.create('purchases', { ...bill, ...values });
  await app.admin.act('purchases', id, 'approve');
  return makeFile({ purchases: [{ purchaseId: id }] });
}

const addSupplier = (values?) =>
  addProducer(app, { name: `Son ${++serial}`, taxId: null, iban: OLD, ...values });
const warningsOf = async ({ id }) =>
  (await app.admin.read(`/api/transfers/${id}/warnings`)).filter(({ code }) => code.includes('iban'));
const codesOf = async (file) => (await warningsOf(await file)).map(({ code }) => code);

async function setOwn(person, iban) {
  const { status } = await person.put(`/api/profile/${person.id}`, { iban, currentPassword: PASSWORD });
  expect(status).toBe(200);
}

test('a member’s new IBAN is flagged in every file until an admin confirms it, and stops none', async () => {
  const noa = await addArtist(app, { name: 'Noa', iban: OLD });
  expect(await codesOf(payMember(noa))).toEqual([]);
  await setOwn(noa, NEW);
  const first = await payMember(noa);
  expect(await warningsOf(first)).toEqual([
    {
      code: 'transfer_iban_new',
      path: `/modules/bills/transfers/${first.id}?do=confirm-ibans`,
      params: {
        name: 'Noa',
        iban: 'DE89 3704 0044 0532 0130 00',
        known: 'ES79 2100 0813 6101 2345 6789',
        actor: 'Noa',
        day: '07/10/2026',
      },
    },
  ]);
  const { bytes } = await app.admin.get(`/api/transfers/${first.id}/xml`);
  expect(xmlReader(bytes)('CdtrAcct/Id/IBAN')).toEqual([NEW]);
  await app.admin.act('transfers', first.id, 'pay');

  const second = await payMember(noa);
  expect(await codesOf(second)).toEqual(['transfer_iban_new']);
  expect((await app.editor.post(`/api/transfers/${second.id}/confirm-ibans`)).status).toBeOneOf([403, 404]);
  await app.admin.act('transfers', second.id, 'confirm-ibans');
  expect([await codesOf(second), await codesOf(payMember(noa))]).toEqual([[], []]);
  await setOwn(noa, OLD);
  expect(await codesOf(payPurchase({ paidById: noa.id, lines: [line(9_00, { vatRate: 0 })] }))).toEqual([
    'transfer_iban_new',
  ]);
});

test.each([
  ['an admin', (person) => app.admin.update('users', person.id, { iban: NEW })],
  [
    'an import',
    ({ email }) => importInto(app.admin, 'users', `Correo;IBAN\n${email};${NEW}`, { existing: 'update' }),
  ],
  ['clearing it first', (person) => setOwn(person, null).then(() => setOwn(person, NEW))],
])('so is one changed by %s', async (_, change) => {
  const person = await addArtist(app, { iban: OLD });
  await change(person);
  expect(await codesOf(payMember(person))).toEqual(['transfer_iban_new']);
});

test('a first IBAN is flagged unless an admin entered it, and one that was changed back is not', async () => {
  const [own, entered] = [await addArtist(app, { iban: null }), await addArtist(app, { iban: null })];
  const undecided = await addArtist(app, { iban: OLD });
  await setOwn(own, NEW);
  await app.admin.update('users', entered.id, { iban: NEW });
  for (const iban of [NEW, OLD]) await setOwn(undecided, iban);
  expect(await warningsOf(await payMember(own))).toMatchObject([{ params: { known: 'ninguno' } }]);
  expect([await codesOf(payMember(entered)), await codesOf(payMember(undecided))]).toEqual([[], []]);
});

test('a supplier’s is flagged when an editor, an import or a second record changes it', async () => {
  const [edited, imported] = [await addSupplier(), await addSupplier({ taxId: 'B99999088' })];
  const original = await addSupplier({ taxId: 'B99999039' });
  expect(await codesOf(payPurchase({ supplierId: original.id }))).toEqual([]);
  await app.editor.update('contacts', edited.id, { iban: NEW });
  await importInto(app.editor, 'contacts', `NIF;IBAN\nB99999088;${NEW}`, { existing: 'update' });
  const twin = await addSupplier({ taxId: 'B99999039', iban: NEW });
  for (const { id } of [edited, imported, twin]) {
    const file = await payPurchase({ supplierId: id });
    expect(await codesOf(file)).toEqual(['transfer_iban_new']);
    await app.admin.act('transfers', file.id, 'confirm-ibans');
    expect(await codesOf(payPurchase({ supplierId: id }))).toEqual([]);
  }
});

test('a freelancer’s is flagged whether it is read from their account or was copied to their contact', async () => {
  for (const iban of [null, NEW]) {
    const person = await addArtist(app, { iban: OLD });
    await setOwn(person, NEW);
    const { id: supplierId } = await addSupplier({ iban });
    const bill = {
      supplierId,
      supplierCode: 'F-1',
      date: '2026-10-01',
      concept: 'Son',
      lines: [line(100_00)],
    };
    const { id } = await app.admin.create('purchases', bill);
    // As a settlement does for the invoice of a share.
    await app.services.db
      .updateTable('purchases')
      .set({ freelancerId: person.id })
      .where('id', '=', id)
      .execute();
    await app.admin.act('purchases', id, 'approve');
    expect(await codesOf(makeFile({ purchases: [{ purchaseId: id }] }))).toEqual(['transfer_iban_new']);
  }
});

test('a file made before a change says so, and confirming it vouches for no later IBAN', async () => {
  const supplier = await addSupplier();
  await app.editor.update('contacts', supplier.id, { iban: NEW });
  const file = await payPurchase({ supplierId: supplier.id });
  await app.editor.update('contacts', supplier.id, { iban: THIRD });
  expect(await codesOf(file)).toEqual(['transfer_iban_changed']);
  await app.admin.act('transfers', file.id, 'confirm-ibans');
  expect(await codesOf(payPurchase({ supplierId: supplier.id }))).toEqual(['transfer_iban_new']);
});
