import fc from 'fast-check';
import { expect, test } from 'vitest';
import { refusal } from '@support/bookings';
import { useFreshBooks } from '@support/books';
import { issueInvoice, line } from '@support/office';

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

test('no damage to the file is a server error', async () => {
  const xml = await receivedFile();
  const damage = fc.tuple(
    fc.nat(xml.length),
    fc.nat(60),
    fc.constantFrom('', '<', '&', '9'.repeat(30), '-', '\0', '</a>'),
  );
  for (const [at, length, text] of fc.sample(damage, { seed: 17, numRuns: 150, unbiased: true }))
    expect(
      (await receive(xml.slice(0, at) + text + xml.slice(at + (length % 3 ? 0 : length)))).status,
    ).toBeLessThan(500);
});
