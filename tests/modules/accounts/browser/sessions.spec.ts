import { DEMO_PASSWORD, expect, follow, open, openAs, popup, test } from '@support/browser/fixtures';
import { linkIn } from '@support/smtp';

const CONTACTS = '/gb/modules/production/contacts';
const [OLD_IBAN, NEW_IBAN] = ['ES9121000418450200051332', 'ES7921000813610123456789'];

async function register(demo, name: string, values = {}) {
  const admin = await demo.as('superadmin');
  const email = `${name}@example.org`;
  const account = { name, email, password: DEMO_PASSWORD, acceptTerms: true, language: 'gb', ...values };
  const { id } = await admin('POST', '/auth/sessions/sign_up', account);
  return { id, email, admin };
}

async function expireSession(page, demo) {
  const { value } = (await page.context().cookies()).find(({ name }) => name === 'tramoia_auth_token');
  await page.request.post(`${demo.url}/auth/sessions/logout`, {
    headers: { authorization: `Bearer ${value}` },
  });
}

async function logIn(page, user: string) {
  await page.locator('#user').fill(user);
  await page.locator('#password').fill(DEMO_PASSWORD);
  await page.keyboard.press('Enter');
}

async function typeNewPassword(page) {
  await page.getByLabel('New password').fill('the curtain rises');
  await page.getByLabel('Repeat the password').fill('the curtain rises');
}

const save = (page, name = 'Save') => page.getByRole('button', { name, exact: true }).click();
const returnToTab = (page) => page.evaluate(() => window.dispatchEvent(new Event('focus')));

test('a restored form holds only what was typed, against the version it was typed on', async ({
  page,
  demo,
}) => {
  const { id, email, admin } = await register(demo, 'banked', { iban: OLD_IBAN });
  await openAs(page, demo, 'admin', `/gb/users/${id}`);
  await follow(page.getByRole('link', { name: 'Edit' }));
  await expect(page.getByLabel('Name', { exact: true })).toBeFocused();
  await page.getByLabel('Profession', { exact: true }).fill('Luthier');
  await (
    await demo.as(email)
  )('PUT', `/api/profile/${id}`, { iban: NEW_IBAN, currentPassword: DEMO_PASSWORD });
  await expireSession(page, demo);
  await save(page);
  await logIn(page, 'admin');
  await page.waitForURL(/\/edit$/);
  await expect(page.getByLabel('Profession', { exact: true })).toHaveValue('Luthier');
  await save(page);
  await save(page, 'Save my changes');
  await page.waitForURL(new RegExp(`/users/${id}$`));
  expect(await admin('GET', `/api/users/${id}`)).toMatchObject({ profession: 'Luthier', iban: NEW_IBAN });
});

test('a Galician account gets its form back on a URL with no prefix', async ({ page, demo }) => {
  const { email } = await register(demo, 'galega', { language: 'es-ga' });
  await openAs(page, demo, email, '/profile');
  await page.getByLabel('Profesión').fill('Pandeireteira');
  await expireSession(page, demo);
  await save(page, 'Guardar');
  await logIn(page, email);
  await expect(page.getByLabel('Profesión')).toHaveValue('Pandeireteira');
});

test('saving after a conflict leaves the rows that only the other person changed', async ({ page, demo }) => {
  const admin = await demo.as('admin');
  const [{ id: userId }] = await admin('GET', '/api/users?username=lucia');
  const { id } = await admin('POST', '/api/projects', { name: 'Shared', members: [{ userId, share: 1 }] });
  await openAs(page, demo, 'editor', `/gb/projects/${id}/edit`);
  await page.getByLabel('Name', { exact: true }).fill('Renamed');
  await admin('PATCH', `/api/projects/${id}`, { members: [{ userId, share: 3 }] });
  await save(page);
  await save(page, 'Save my changes');
  await page.waitForURL(new RegExp(`/${id}$`));
  expect(await admin('GET', `/api/projects/${id}`)).toMatchObject({
    name: 'Renamed',
    members: [{ share: 3 }],
  });
});

test('changing the password keeps both tabs logged in', async ({ page, demo }) => {
  const { email } = await register(demo, 'tabbed');
  await openAs(page, demo, email, '/gb/settings');
  const other = await page.context().newPage();
  await open(other, `${demo.url}/gb/profile`);
  await page.getByLabel('Current password').fill(DEMO_PASSWORD);
  await typeNewPassword(page);
  await save(page, 'Change password');
  await expect(popup(page)).toContainText('Password changed');
  await other.getByLabel('Profession', { exact: true }).fill('Juggler');
  await save(other);
  await expect(popup(other)).toContainText('Saved');
  await open(page, page.url());
  await expect(page).toHaveURL(/\/settings$/);
});

test('an open tab follows an approval, a new IBAN and a change of role', async ({ page, demo }) => {
  const { id, email, admin } = await register(demo, 'rising');
  await openAs(page, demo, email, '/gb/profile');
  await page.getByLabel('IBAN').fill('es91 2100 0418 4502 0005 1332');
  await page.getByLabel('Current password').fill(DEMO_PASSWORD);
  await admin('POST', `/api/users/${id}/approve`, {});
  await save(page);
  await expect(popup(page)).toContainText('Saved');
  await expect(page.getByText('Your account is awaiting approval')).toHaveCount(0);
  await expect(page.getByLabel('Current password')).toHaveCount(0);

  await page.getByLabel('Profession', { exact: true }).fill('Actor');
  await admin('PATCH', `/api/users/${id}`, { role: 'editor', profession: 'Producer' });
  await save(page);
  await save(page, 'Save my changes');
  await expect(popup(page)).toContainText('Saved');

  await open(page, `${demo.url}/gb/modules/bills/invoices`);
  await expect(page.getByRole('link', { name: 'New invoice' })).toBeVisible();
  await admin('PATCH', `/api/users/${id}`, { role: 'partner' });
  await returnToTab(page);
  await expect(page.getByRole('link', { name: 'New invoice' })).toHaveCount(0);
});

test('an invitation sent from the list works in a logged-in browser, and then says that it is used', async ({
  page,
  demo,
}) => {
  const email = 'latecomer@example.org';
  await openAs(page, demo, 'admin', '/gb/users/create?language=gb');
  await page.getByLabel('Name', { exact: true }).fill('Latecomer');
  await page.getByLabel('E-mail').fill(email);
  await page.getByLabel('Send the invitation now').uncheck();
  await save(page);
  await expect(page.getByText('Not invited')).toBeVisible();
  await open(page, `${demo.url}/gb/users?invitation=not_invited`);
  await page
    .getByRole('row', { name: /Latecomer/ })
    .getByRole('checkbox')
    .check();
  await save(page, 'Send invitation');
  await save(page.getByRole('dialog'), 'Send invitation');

  const link = linkIn(await demo.mailTo(email));
  await open(page, link);
  await expect(page.getByText(`This link is for ${email}`)).toBeVisible();
  await typeNewPassword(page);
  await save(page, 'Save and log in');
  await expect(page.getByRole('button', { name: 'Menu of Latecomer' })).toBeVisible();
  await open(page, link);
  await expect(page.getByRole('heading')).toHaveText('The link has been used or has expired');
  await expect(page.getByLabel('New password')).toHaveCount(0);
});

test('a cancelled language switch is not saved', async ({ page, demo }) => {
  const { email } = await register(demo, 'undecided');
  await openAs(page, demo, email, `${CONTACTS}/create`);
  await page.getByLabel('Name', { exact: true }).fill('Half typed');
  const switcher = page.getByRole('banner').getByLabel('Language');
  page.once('dialog', (dialog) => dialog.dismiss());
  await switcher.selectOption('es-ga');
  await expect(switcher).toHaveValue('gb');
  expect((await (await demo.as(email))('GET', '/api/profile')).language).toBe('gb');
  expect((await page.context().cookies()).map(({ value }) => value)).not.toContain('es-ga');
  page.once('dialog', (dialog) => dialog.accept());
  await switcher.selectOption('es-ga');
  await page.waitForURL(/\/es-ga\//);
});

test('the terms that an admin writes can be read before registering', async ({ page, demo }) => {
  await openAs(page, demo, 'admin', '/gb/admin/terms');
  await page.getByLabel('Terms and conditions').fill('# House rules\n\nBe on time.');
  await save(page);
  await expect(popup(page)).toContainText('Saved');
  await page.context().clearCookies();
  await open(page, `${demo.url}/gb/register`);
  await page.getByText('Read the terms and conditions').click();
  await expect(page.getByRole('heading', { name: 'House rules' })).toBeVisible();
});
