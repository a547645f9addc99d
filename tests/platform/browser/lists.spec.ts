import { graveViolations } from '@support/browser/axe';
import { downloaded, expect, open, openAs, PHONE, popup, test } from '@support/browser/fixtures';
import { csvRows } from '@support/spreadsheets';

const CONTACTS = '/gb/modules/production/contacts';

const button = (scope, name: string | RegExp) => scope.getByRole('button', { name, exact: true });
const menuItem = (page, name: string | RegExp) => page.getByRole('menuitem', { name, exact: true });
const names = (page) => page.locator('.record-link');

async function expectAccessible(page, part: string) {
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map((each) => each.finish())));
  expect(await graveViolations(page, part)).toEqual([]);
}

async function addContacts(demo, rows) {
  const admin = await demo.as('admin');
  const created = [];
  for (const row of rows) created.push(await admin('POST', '/api/contacts', row));
  return created;
}

test('page 3 of a filter survives a reload, and the export has all its rows', async ({ page, demo }) => {
  await addContacts(
    demo,
    Array.from({ length: 45 }, (_, n) => ({ name: `Paxinado ${n + 10}`, kind: n % 2 ? 'press' : 'venue' })),
  );
  await openAs(page, demo, 'partner', `${CONTACTS}?q=paxinado&kind=venue&size=10`);
  await page.getByRole('columnheader', { name: 'Name' }).click();
  await expect(names(page).first()).toHaveText('Paxinado 54');
  await page.getByRole('listitem', { name: '3', exact: true }).click();
  await expect(page).toHaveURL(/page=3/);
  await open(page, page.url());
  await expect(names(page)).toHaveText(['Paxinado 14', 'Paxinado 12', 'Paxinado 10']);
  await expect(page.getByRole('searchbox')).toHaveValue('paxinado');
  await expect(page.getByRole('search')).toContainText('Venue');
  await expect(page.getByRole('columnheader', { name: 'Name' })).toHaveAttribute('aria-sort', 'descending');

  await button(page, 'Export').click();
  const rows = csvRows((await downloaded(page, () => menuItem(page, 'CSV').click())).content, ',');
  expect([rows.length, rows[0].Name]).toEqual([23, 'Paxinado 54']);
  await expect(page.getByRole('menu')).toBeHidden();

  // A partner may select rows only to export them.
  await expect(button(page, 'Import')).toBeHidden();
  await page.getByLabel('Select this page').check();
  const bar = page.getByRole('group', { name: 'Selected rows' });
  await expect(bar.getByRole('button')).toHaveText(['', 'Export']);
  await button(bar, 'Export').click();
  expect(csvRows((await downloaded(page, () => menuItem(page, 'CSV').click())).content, ',')).toHaveLength(3);
});

test('rows are searched, selected and opened by keyboard, and a bulk action reports each', async ({
  page,
  demo,
}) => {
  const [, used] = await addContacts(
    demo,
    ['A', 'B', 'C'].map((letter) => ({ name: `Teclado ${letter}` })),
  );
  const line = { description: 'x', quantity: 1, unitPriceCents: 100, vatRate: 21 };
  await (
    await demo.as('admin')
  )('POST', '/api/invoices', { producerId: used.id, concept: 'x', lines: [line] });
  await openAs(page, demo, 'admin', CONTACTS);
  await page.keyboard.type('/teclado');
  await expect(names(page)).toHaveCount(3);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.type('xjjkx');
  await expect(page.getByText('2 selected')).toBeVisible();
  await expectAccessible(page, '.panel');

  await button(page, 'Delete').press('Enter');
  const dialog = page.getByRole('dialog');
  await button(dialog, 'Delete').press('Enter');
  await expect(dialog).toContainText('Done: 1. Not done: 1.');
  await expect(dialog.getByRole('listitem')).toHaveText([/Teclado A\s*Done/, /Teclado B.*Invoices/]);
  await page.keyboard.press('Enter');
  await expect(dialog).toBeHidden();
  await expect(page.getByText('1 selected')).toBeVisible();

  await page.keyboard.type('jj');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Teclado C');
});

test('columns and a saved view follow the account to a phone, where the cards can be sorted', async ({
  page,
  demo,
}) => {
  await addContacts(demo, [
    { name: 'Vistoso A', city: 'Zas', mobile: '600111222' },
    { name: 'Vistoso B', city: 'Ames' },
  ]);
  await openAs(page, demo, 'editor', `${CONTACTS}?q=vistoso`);
  await button(page, 'Columns').click();
  await page.getByRole('menuitemcheckbox', { name: 'Mobile' }).click();
  await expect(page.getByRole('menu')).toBeHidden();
  await expect(page.getByRole('cell', { name: '600111222' })).toBeVisible();
  await button(page, 'My views').click();
  await page.getByLabel('Name of the view').fill('Os vistosos');
  await page.keyboard.press('Enter');
  await expect(popup(page)).toContainText('View saved');

  await page.setViewportSize(PHONE);
  await openAs(page, demo, 'editor', CONTACTS);
  await button(page, 'My views').click();
  await button(page, 'Os vistosos').click();
  await expect(page.getByLabel('Name of the view')).toBeHidden();
  await expect(names(page)).toHaveText(['Vistoso A', 'Vistoso B']);
  await expect(page.getByText('600111222')).toBeVisible();
  await button(page, 'Sort').click();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  await menuItem(page, /town|city/i).click();
  await expect(page.getByRole('menu')).toBeHidden();
  await expect(names(page)).toHaveText(['Vistoso B', 'Vistoso A']);
});

test('a link with foreign parameters opens the list, where a long e-mail leaves room for the name', async ({
  page,
  demo,
}) => {
  const name = 'Asociación Cultural Longa de Ribadavia';
  await addContacts(demo, [
    { name, email: `${'programacion.'.repeat(4)}cultura@${'concello'.repeat(6)}.example` },
  ]);
  await openAs(page, demo, 'admin', `${CONTACTS}?utm_source=mail&fbclid=1&sort=newest&q=longa+ribadavia`);
  await expect(names(page)).toHaveText([name]);
  await expect(popup(page)).toBeHidden();
  // Two lines of 22 px.
  expect((await names(page).boundingBox()).height).toBeLessThan(50);
});

test('totals leave drafts out and say so, unless the filter asks for drafts', async ({ page, demo }) => {
  const admin = await demo.as('admin');
  const [{ id: professionalId }] = await admin('GET', '/api/users?role=user');
  const draft = { professionalId, startDate: '2031-03-03', contractType: 'artistic', grossCents: 12_345 };
  const { id } = await admin('POST', '/api/contracts', draft);
  await openAs(page, demo, 'admin', `/gb/modules/bills/contracts?id=${id}`);
  await expect(page.locator('.list-footer')).toContainText(/€0.00\s*Not counted: 1 \(draft, annulled\)/);
  await open(page, `${page.url()}&status=draft`);
  await expect(page.locator('.list-footer')).toContainText('€123.45');
  await expect(page.getByText('Not counted')).toBeHidden();
});

test('a file is previewed, corrected and imported once', async ({ page, demo }) => {
  const choose = (text: string) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
  const dialog = page.getByRole('dialog');
  await openAs(page, demo, 'editor', `${CONTACTS}?q=importado`);
  await button(page, 'Import').click();
  await choose('name\n"Importado');
  await expect(dialog.getByRole('alert')).toContainText('Row 2 has a quotation mark that is never closed');
  await choose('Nombre;NIF\nImportado A;00000014A');
  await expect(dialog.getByRole('row', { name: /B2.*00000014A.*not valid/ })).toBeVisible();
  await expect(button(dialog, 'Import')).toBeDisabled();

  await choose('Nombre;Onde\nImportado A;Noia\nImportado B;Muros\nImportado B;Muros');
  await expect(dialog).toContainText('Same as row 3');
  await dialog.getByLabel('B · Onde').selectOption('city');
  await expect(dialog).toContainText('2 rows are ready to import');
  await expectAccessible(page, '.import-dialog');
  await button(dialog, 'Import 2 rows').click();
  await expect(popup(page)).toContainText('2 rows imported');
  await expect(page.locator('tbody tr')).toHaveText([/Importado A.*Noia/, /Importado B.*Muros/]);

  await button(page, 'Import').click();
  await choose('Nombre;Localidad\nImportado A;Noia');
  await expect(dialog).toContainText('There are no new rows');
});

test('a missing contact is created inside the picker, and the form keeps what was typed', async ({
  page,
  demo,
}) => {
  await openAs(page, demo, 'editor', '/gb/modules/bills/invoices/create');
  await page.getByLabel('Concept').fill('Bolo de proba');
  await page.getByLabel('Producer').fill('Sala Inédita');
  await expect(page.getByText('Create “Sala Inédita”…').last()).toBeVisible();
  await page.keyboard.press('Enter');
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByLabel('Name', { exact: true })).toHaveValue('Sala Inédita');
  await dialog.getByLabel('Postal code').fill('36201');
  await page.keyboard.press('Enter');
  await expect(dialog).toBeHidden();
  await expect(page.locator('.ant-select-selection-item', { hasText: 'Sala Inédita' })).toBeVisible();
  await expect(page.getByLabel('Concept')).toHaveValue('Bolo de proba');
  await expect(page.locator('.ant-form-item-explain-error')).toHaveCount(0);
  expect(await (await demo.as('editor'))('GET', '/api/contacts?q=inedita')).toMatchObject([
    { province: 'Pontevedra' },
  ]);
});
