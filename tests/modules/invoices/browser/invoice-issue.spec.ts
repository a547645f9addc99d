import { expect, openAs, test, typeDay } from '@support/browser/fixtures';

test('the Issue dialog names what cannot be printed, and the date that will be used', async ({
  page,
  demo,
}) => {
  const admin = await demo.as('admin');
  const [producer] = await admin('GET', '/api/contacts?q=Muíño');
  const lines = [{ description: 'Concerto', unitPriceCents: 100_000 }];
  const values = { producerId: producer.id, concept: '東京音楽祭', date: '2020-09-15', lines };
  const { id } = await admin('POST', '/api/invoices', values);
  const { today } = await admin('GET', `/api/invoices/${id}/issue-day`);
  await openAs(page, demo, 'admin', `/gb/modules/bills/invoices/${id}`);
  await page.getByRole('button', { name: 'Issue', exact: true }).click();

  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('Concept: the PDF cannot print “東京音楽祭”');
  await expect(dialog).toContainText('It will be dated 15/09/2020.');
  await typeDay(dialog.getByLabel('Date', { exact: true }), '');
  await expect(dialog).toContainText(`It will be dated ${today.split('-').reverse().join('/')}.`);
  await dialog.getByRole('button', { name: 'Issue' }).click();
  await expect(dialog).toHaveCount(0);
  expect((await admin('GET', `/api/invoices/${id}`)).date).toBe(today);
});

test('the presentation to a public body can be noted, with no DIR3 codes', async ({ page, demo }) => {
  const admin = await demo.as('admin');
  const address = { address: 'Praza 1', postalCode: '15701', city: 'Santiago' };
  const body = { name: 'Concello do Rexistro', kind: 'public_body', taxId: 'P9999901C', ...address };
  const { id: producerId } = await admin('POST', '/api/contacts', body);
  const lines = [{ description: 'Concerto', unitPriceCents: 100_000 }];
  const { id } = await admin('POST', '/api/invoices', { producerId, concept: 'Festas', lines });
  await admin('POST', `/api/invoices/${id}/issue`, {});
  await openAs(page, demo, 'editor', `/gb/modules/bills/invoices/${id}`);
  await expect(page.getByRole('button', { name: 'Note its presentation' })).toBeVisible();
});
