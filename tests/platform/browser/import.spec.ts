import { expect, openAs, popup, test } from '@support/browser/fixtures';

test('a matched column outlasts a mended file, and an update shows old and new values', async ({
  page,
  demo,
}) => {
  const admin = await demo.as('admin');
  const { id } = await admin('POST', '/api/contacts', { name: 'Sala Emendada', city: 'Noia' });
  const dialog = page.getByRole('dialog');
  const choose = (text: string) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
  await openAs(page, demo, 'editor', '/gb/modules/production/contacts');
  await page.getByRole('button', { name: 'Import', exact: true }).click();

  await choose('Nombre;Onde;Tipo\nSala Emendada;Muros;Ovni');
  await expect(dialog).toContainText(/none of the field's options: .*Venue/);
  await dialog.getByLabel('B · Onde').selectOption('city');
  await choose('Onde;Nombre;Tipo;Cor;Aforo\nMuros;Sala Emendada;Sala;azul;200');
  await expect(dialog.getByLabel('A · Onde')).toHaveValue('city');
  await expect(dialog).toContainText('These columns are left out: Cor, Aforo.');

  await dialog.getByLabel('If the record exists').selectOption('update');
  await expect(dialog.getByRole('row', { name: /Sala Emendada.*Noia.*Muros/ })).toBeVisible();
  await dialog.getByRole('button', { name: 'Import 1 row' }).click();
  await expect(popup(page)).toContainText('1 row imported');
  expect(await admin('GET', `/api/contacts/${id}`)).toMatchObject({ city: 'Muros', kind: 'venue' });
});
