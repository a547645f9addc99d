import { expect, test } from 'vitest';
import { refusal } from '@support/bookings';
import { useFreshBooks } from '@support/books';
import { addProducer, issueInvoice, line, OWN_IBAN, SUPPLIER_IBAN } from '@support/office';

const { app, books } = useFreshBooks();
const receive = (content, account = app.editor) =>
  account.postFile('/api/purchases/facturae', 'a.xsig', content);

/** One of our own invoices, and an organisation that is now its customer. */
async function receivedFile() {
  const { id } = await issueInvoice(app, books.customer, [line(378_00), line(20_00, { vatRate: 10 })], {
    retentionRate: 15,
  });
  const { bytes } = await app.admin.get(`/api/invoices/${id}/facturae`);
  expect(refusal(await receive(bytes))).toEqual([400, 'facturae_for_another']);
  await app.admin.configure('organisation', { taxId: books.customer.taxId });
  return String(bytes);
}

test('a received Facturae becomes a draft from a new supplier, once', async () => {
  const xml = await receivedFile();
  const [id] = (await receive(xml)).body.purchaseIds;
  expect(await app.editor.read(`/api/purchases/${id}`)).toMatchObject({
    status: 'draft',
    date: '2026-10-07',
    taxBaseCents: 398_00,
    vatCents: 81_38,
    retentionCents: 59_70,
    totalCents: 419_68,
    labels: { supplierId: 'Són & Luz <Ría>, S. Coop.' },
  });
  expect(refusal(await receive(xml))).toEqual([409, 'purchase_repeated']);
  expect(refusal(await receive(xml.replace('?>', '?><!DOCTYPE a [<!ENTITY b "c">]>')))).toEqual([
    400,
    'facturae_has_dtd',
  ]);
  expect(refusal(await receive(xml + ' '.repeat(6_000_000)))).toEqual([413, 'file_too_large']);
  expect((await receive(xml, app.user)).status).toBe(403);
});

test('the IBAN that a received Facturae names never becomes its supplier’s', async () => {
  const xml = await receivedFile();
  expect(xml).toContain(OWN_IBAN);
  const supplier = await addProducer(app, { name: 'Són & Luz', taxId: 'F99999021', iban: SUPPLIER_IBAN });
  const [purchaseId] = (await receive(xml)).body.purchaseIds;
  expect(await app.admin.act('purchases', purchaseId, 'approve')).toMatchObject({ supplierId: supplier.id });
  const file = await app.admin.create('transfers', {
    executionDate: '2026-10-07',
    purchases: [{ purchaseId }],
  });
  expect(file.purchases).toMatchObject([{ iban: SUPPLIER_IBAN }]);
});

test('a supplier from abroad keeps the address that its Facturae gives', async () => {
  const abroad = `<OverseasAddress><Address>Rua das Flores 3</Address><PostCodeAndTown>4000-001 Porto</PostCodeAndTown>
    <Province>Porto</Province><CountryCode>PRT</CountryCode></OverseasAddress>`;
  const xml = (await receivedFile()).replace(/<AddressInSpain>.*?<\/AddressInSpain>/s, abroad);
  const [id] = (await receive(xml)).body.purchaseIds;
  const { supplierId } = await app.admin.read(`/api/purchases/${id}`);
  expect(await app.admin.read(`/api/contacts/${supplierId}`)).toMatchObject({
    address: 'Rua das Flores 3',
    city: '4000-001 Porto',
    country: 'PT',
  });
});
