import { expect, openAs, test } from '@support/browser/fixtures';

const CONTACTS = '/gb/modules/production/contacts';

test('a person’s surnames are suggested, and the country is picked from a list', async ({ page, demo }) => {
  await openAs(page, demo, 'admin', `${CONTACTS}/create`);
  await page.getByLabel('Name', { exact: true }).fill('Proba Ríos, Ana María');
  await expect(page.getByLabel('First surname')).toBeHidden();
  await page.getByLabel('Tax ID').fill('00000014Z');
  await expect(page.getByLabel('First surname')).toHaveValue('Proba');
  await page.getByLabel('Second surname').fill('Ríos-Vila');
  await page.getByLabel('Country').fill('Alemania');
  await page.getByTitle('Germany').click();
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page).toHaveURL(/contacts\/\d+$/);
  await expect(page.getByRole('heading', { name: 'Proba Ríos, Ana María' })).toBeVisible();
  await expect(page.getByText('Germany', { exact: true })).toBeVisible();
  const admin = await demo.as('admin');
  expect(await admin('GET', `/api/contacts/${page.url().split('/').at(-1)}`)).toMatchObject({
    country: 'DE',
    givenName: 'Ana María',
    secondSurname: 'Ríos-Vila',
  });
});

test('a birthday typed with a short year is in the past', async ({ page, demo }) => {
  await openAs(page, demo, 'admin', '/gb/users/create');
  const birthday = page.getByLabel('Birthday');
  await birthday.fill('3/4/68');
  await birthday.blur();
  await expect(birthday).toHaveValue('03/04/1968');
});
