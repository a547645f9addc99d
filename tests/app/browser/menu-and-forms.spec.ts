import { expect, follow, openAs, test } from '@support/browser/fixtures';

test('a module that is switched off leaves the menu and the palette, and its page leads to the switch', async ({
  page,
  fresh,
}) => {
  await fresh.firstAdmin();
  await openAs(page, fresh, 'first', '/gb/modules/bills');
  const menu = page.getByRole('navigation', { name: 'Main menu' });
  const paying = menu.getByText('Paying').locator('+ ul').getByRole('link');
  await expect(paying).toHaveText([
    'Payrolls and settlements',
    'Purchases',
    'Transfer files',
    "Members' accounts",
  ]);

  await follow(menu.getByRole('link', { name: 'Administration' }));
  await follow(page.getByRole('link', { name: 'Modules in use' }));
  for (const name of ['Transfer files', 'Clipping', 'Material'])
    await page.getByRole('checkbox', { name }).uncheck();
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(paying).toHaveText(['Payrolls and settlements', 'Purchases', "Members' accounts"]);
  await expect(menu.getByRole('link', { name: 'Promotion' })).toHaveCount(0);

  await follow(menu.getByRole('link', { name: 'Purchases' }));
  await expect(page.getByRole('link', { name: 'Pay by transfer' })).toHaveCount(0);
  await page.keyboard.press('Control+k');
  await page.getByRole('dialog').getByRole('combobox').fill('Bills');
  await expect(page.getByRole('option', { name: /^Purchases/ })).toBeVisible();
  await expect(page.getByRole('option', { name: /^Transfer files/ })).toHaveCount(0);

  for (const path of ['/modules/promotion', '/modules/bills/transfers/create']) {
    await openAs(page, fresh, 'first', `/gb${path}`);
    await expect(page.getByRole('heading', { name: 'This module is switched off' })).toBeVisible();
  }
  await follow(page.getByRole('link', { name: 'Choose the modules' }));
  await expect(page.getByRole('checkbox', { name: 'Transfer files' })).not.toBeChecked();
});

test('rare fields are folded, and unfold for an error or a value', async ({ page, demo }) => {
  await openAs(page, demo, 'editor', '/gb/modules/production/contacts/create');
  const [iban, more] = [page.getByLabel('IBAN'), page.locator('summary', { hasText: 'More details' })];
  const save = page.getByRole('button', { name: 'Save' });
  await expect(iban).toBeHidden();
  await page.getByLabel('Name', { exact: true }).fill('Sala do Dobrez');
  await more.press('Enter');
  await iban.fill('ES00 2100 0418 4502 0005 1332');
  await more.click();
  await save.click();
  await expect(iban).toBeFocused();

  await iban.fill('ES91 2100 0418 4502 0005 1332');
  await save.click();
  await follow(page.getByRole('link', { name: 'Edit' }));
  await expect(iban).toBeVisible();
});

test('the keyboard goes on in the page after the menu, and after a dialog whose button is gone', async ({
  page,
  demo,
}) => {
  const editor = await demo.as('editor');
  const [[project], [producer]] = [
    await editor('GET', '/api/projects'),
    await editor('GET', '/api/contacts?q=Muíño'),
  ];
  const { id } = await editor('POST', '/api/bookings', {
    date: '2041-05-04',
    place: 'Eira',
    projectId: project.id,
    producerId: producer.id,
    chargeCents: 90_000,
  });
  await openAs(page, demo, 'editor', `/gb/projects/bookings/${id}`);
  const confirm = page.getByRole('button', { name: 'Confirm', exact: true });
  await confirm.press('Enter');
  await page.getByRole('dialog').getByRole('button', { name: 'Confirm' }).press('Enter');
  await expect(confirm).toHaveCount(0);
  await page.keyboard.press('Tab');
  await expect(page.locator('main :focus')).toHaveCount(1);

  await page
    .getByRole('navigation', { name: 'Main menu' })
    .getByRole('link', { name: 'Quotes' })
    .press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
});

test('an entry starts with today and two lines, and undoing it is not the main button', async ({
  page,
  demo,
}) => {
  await openAs(page, demo, 'admin', '/gb/modules/bills/books/entries/create');
  await expect(page.getByLabel('Date')).toHaveValue(
    new Date().toLocaleDateString('en-GB', { timeZone: 'Europe/Madrid' }),
  );
  await page.getByLabel('Concept').fill('Depreciation');
  await page.getByLabel('Account').first().fill('681');
  await page.getByLabel('Debit').first().fill('120');
  await page.getByLabel('Account').last().fill('281');
  await page.getByLabel('Credit').last().fill('120');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('button', { name: 'Reverse' })).not.toHaveClass(/primary/);
});

test('the usual wording can be read before it is replaced', async ({ page, demo }) => {
  await openAs(page, demo, 'admin', '/gb/admin/agreement');
  await page.getByText('See the usual text').click();
  await expect(page.getByText('{producer} will pay {fee} for it')).toBeVisible();
});
