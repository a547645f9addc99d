import {
  DEMO_PASSWORD,
  downloaded,
  expect,
  follow,
  open,
  openAs,
  popup,
  test,
  typeDay,
} from '@support/browser/fixtures';
import { picture, tinyPdf } from '@support/files';
import { codeIn, linkIn } from '@support/smtp';

const PASSWORD = 'a quiet stage door';
const NEW_PASSWORD = 'the curtain rises';

async function register(demo, name: string) {
  const email = `${name}@example.org`;
  const call = await demo.as('admin');
  const { id } = await call('POST', '/auth/sessions/sign_up', {
    name,
    email,
    password: PASSWORD,
    acceptTerms: true,
    language: 'gb',
  });
  return { id, email };
}

async function logIn(page, user: string, password: string) {
  await page.getByLabel('User name or e-mail').fill(user);
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: 'Log in' }).click();
}

async function typeNewPassword(page, password = NEW_PASSWORD, repeated = password) {
  await page.getByLabel('New password').fill(password);
  await page.getByLabel('Repeat the password').fill(repeated);
}

async function choose(page, entry: string) {
  await page.getByRole('button', { name: /^Menu of/ }).click();
  await page.getByRole('menuitem', { name: entry }).click();
}

const cookiesOf = async (page) =>
  Object.fromEntries((await page.context().cookies()).map((cookie) => [cookie.name, cookie]));

test('someone registers, is logged in at once for four hours, and closes the session', async ({
  page,
  demo,
}) => {
  await open(page, `${demo.url}/gb/login`);
  await follow(page.getByRole('link', { name: 'Create an account' }));
  await page.getByLabel('E-mail').fill('not an address');
  await page.getByLabel('Password', { exact: true }).fill('short');
  await page.getByLabel('Repeat the password').fill('other');
  await page.getByRole('button', { name: 'Register' }).click();
  await expect(page.locator('.ant-form-item-explain-error')).toHaveText([
    'Required',
    'Enter a valid email',
    'Minimum 8 characters',
    'Passwords do not match',
    'You must accept the terms and conditions',
  ]);
  await expect(popup(page)).toContainText('Please fill in all required fields');

  await page.getByLabel('Name', { exact: true }).fill('Roi');
  await page.getByLabel('E-mail').fill('roi@example.org');
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.getByLabel('Repeat the password').fill(PASSWORD);
  await page.getByLabel('I accept all terms').check();
  await page.getByRole('button', { name: 'Register' }).click();
  await expect(page.getByText('Your account is awaiting approval')).toBeVisible();

  const { tramoia_user: user, tramoia_auth_token: token } = await cookiesOf(page);
  expect(JSON.parse(decodeURIComponent(user.value))).toEqual({
    id: expect.any(Number),
    name: 'Roi',
    role: 'user',
    language: 'gb',
  });
  for (const cookie of [user, token])
    expect([Math.round((cookie.expires - Date.now() / 1000) / 3600), cookie.sameSite]).toEqual([4, 'Lax']);

  await open(page, `${demo.url}/gb/register`);
  await expect(page).toHaveURL(/\/gb\/homepage$/);
  await choose(page, 'Close session');
  await expect(page).toHaveURL(/\/gb\/login$/);
  expect(await cookiesOf(page)).toEqual({});
});

test('someone recovers their password with the mailed code', async ({ page, demo }) => {
  const { email } = await register(demo, 'forgetful');
  await open(page, `${demo.url}/gb/login`);
  await logIn(page, email, 'a wrong guess');
  await expect(popup(page)).toContainText('The user or the password is wrong (invalid_credentials)');
  await follow(page.getByRole('link', { name: 'Forgot your password?' }));
  await page.getByLabel('User name or e-mail').fill(email);
  await page.getByRole('button', { name: 'Send the code' }).click();

  await page.getByLabel('Code').fill('123');
  await expect(page.getByText('The code must be an 8 character number')).toBeVisible();
  await page.getByLabel('Code').fill(codeIn(await demo.mailTo(email)));
  await typeNewPassword(page);
  await page.getByRole('button', { name: 'Save and log in' }).click();
  await expect(page).toHaveURL(/\/gb\/homepage$/);
  await demo.as(email, NEW_PASSWORD);
});

test('an admin restores a password, and the person sets a new one from the link', async ({ page, demo }) => {
  const { id, email } = await register(demo, 'restored');
  await openAs(page, demo, 'admin', `/gb/users/${id}`);
  await page.getByRole('button', { name: 'Restore password' }).click();
  await expect(page.getByRole('dialog')).toContainText(
    "Are you sure you want to restore the user's password",
  );
  await page.getByRole('dialog').getByRole('button', { name: 'Restore password' }).click();

  const link = linkIn(await demo.mailTo(email));
  await page.context().clearCookies();
  await open(page, link);
  await typeNewPassword(page);
  await page.getByRole('button', { name: 'Save and log in' }).click();
  await expect(page.getByRole('button', { name: 'Menu of restored' })).toBeVisible();
});

test('someone fills in their profile and changes their password', async ({ page, demo }) => {
  const { email } = await register(demo, 'thorough');
  await open(page, `${demo.url}/gb/login`);
  await logIn(page, email, PASSWORD);
  await choose(page, 'My profile');
  await typeDay(page.getByLabel('Birthday'), '29/02/1992');
  await page.getByLabel('Postal code').fill('27001');
  await expect(page.getByLabel('Province')).toHaveValue('Lugo');
  await page
    .getByLabel('Picture')
    .setInputFiles({ name: 'me.png', mimeType: 'image/png', buffer: await picture() });
  await page
    .getByLabel('Curriculum')
    .setInputFiles({ name: 'cv.pdf', mimeType: 'application/pdf', buffer: tinyPdf('my life') });
  await expect(page.getByRole('button', { name: 'Remove the file' })).toHaveCount(2);
  await page.getByLabel('ID or NIE').fill('00000014A');
  await page.getByLabel('IBAN').fill('ES91 2100 0418 4502 0005 1332');
  await page.getByLabel('Current password').fill(PASSWORD);
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByLabel('ID or NIE')).toHaveAccessibleDescription(/The tax ID is not valid/);
  await page.getByLabel('ID or NIE').fill('00000014Z');
  // The button moves as the message folds away.
  await expect(page.getByText('The tax ID is not valid')).toHaveCount(0);
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(popup(page)).toContainText('Saved');

  await open(page, page.url());
  await expect(page.getByLabel('Birthday')).toHaveValue('29/02/1992');
  await expect(page.locator('.user-menu img')).toHaveJSProperty('naturalWidth', 64);
  expect(
    (await downloaded(page, () => page.getByRole('button', { name: 'Download my CV' }).click())).content,
  ).toEqual(tinyPdf('my life'));

  await choose(page, 'Settings');
  await page.getByLabel('Current password').fill('not this one');
  await typeNewPassword(page);
  await page.getByRole('button', { name: 'Change password' }).click();
  await expect(page.getByLabel('Current password')).toHaveAccessibleDescription(
    'The current password is wrong',
  );
  await page.getByLabel('Current password').fill(PASSWORD);
  await expect(page.locator('form').getByText('The current password is wrong')).toHaveCount(0);
  await page.getByRole('button', { name: 'Change password' }).click();
  await expect(popup(page)).toContainText('Password changed');
  await open(page, page.url());
  await expect(page).toHaveURL(/\/settings$/);
});

test('an expired session leads to login and back to the form, with what was typed', async ({
  page,
  demo,
}) => {
  await openAs(page, demo, 'editor', '/gb/modules/production/contacts/create');
  await page.getByLabel('Name', { exact: true }).fill('Typed before it expired');
  const { value } = (await cookiesOf(page)).tramoia_auth_token;
  await page.request.post(`${demo.url}/auth/sessions/logout`, {
    headers: { authorization: `Bearer ${value}` },
  });
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(popup(page)).toContainText('Your session has expired');
  await logIn(page, 'editor', DEMO_PASSWORD);
  await expect(page).toHaveURL(/\/gb\/modules\/production\/contacts\/create$/);
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue('Typed before it expired');
});

test('a second login in the same tab shows nothing of the first account', async ({ page, demo }) => {
  await openAs(page, demo, 'user', '/gb/modules/bills/contracts');
  await expect(page.getByRole('cell', { name: 'Uxía Núñez Castro' }).first()).toBeVisible();
  await choose(page, 'Close session');
  await page.getByLabel('Password').waitFor();
  await page.evaluate(() => {
    new MutationObserver(() => (window.leaked ||= document.body.innerText.includes('Uxía'))).observe(
      document.body,
      { subtree: true, childList: true },
    );
  });
  await logIn(page, 'user2', DEMO_PASSWORD);
  const menu = page.getByRole('navigation', { name: 'Main menu' });
  await follow(menu.getByRole('link', { name: 'Bills' }));
  await follow(menu.getByRole('link', { name: 'Contracts' }));
  await expect(page.getByRole('cell', { name: 'Martín Álvarez Souto' }).first()).toBeVisible();
  expect(await page.evaluate(() => window.leaked)).toBe(false);
});
