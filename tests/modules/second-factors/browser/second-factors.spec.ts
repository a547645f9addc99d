import { codeAt } from '@support/authenticator';
import { DEMO_PASSWORD, expect, open, PHONE, popup, test } from '@support/browser/fixtures';
import { expectUsable } from '@support/browser/page-checks';

const button = (page, name: string) => page.getByRole('button', { name, exact: true });

async function typePassword(page) {
  await page.getByLabel('User name or e-mail').fill('first');
  await page.getByLabel('Password', { exact: true }).fill(DEMO_PASSWORD);
  await button(page, 'Log in').click();
}

async function confirmWithPassword(page) {
  await page.getByRole('dialog').getByLabel('Current password').fill(DEMO_PASSWORD);
  await button(page, 'Continue').click();
}

async function logOut(page) {
  await page.locator('.user-menu').click();
  await page.getByRole('menuitem', { name: 'Close session' }).click();
}

test('an admin who must have a second factor sets up an app, and is still asked for it after a password reset', async ({
  page,
  fresh,
}) => {
  await (
    await fresh.firstAdmin()
  )('PATCH', '/api/settings/second-factors', { superAdmins: true });
  await page.setViewportSize(PHONE);
  await open(page, `${fresh.url}/gb/settings`);
  await typePassword(page);
  await expect(page).toHaveURL(/\/gb\/second-factor\?next=%2Fsettings$/);
  await expectUsable(page, 'setting up');

  await button(page, 'Set up an app').click();
  await confirmWithPassword(page);
  const secret = await page.getByRole('dialog').locator('code').innerText();
  await expectUsable(page, 'scanning');
  await page.getByLabel('The code that the app shows').fill(codeAt(secret, Date.now()));
  await button(page, 'Turn on').click();
  const [recoveryCode] = (await page.locator('.recovery-codes').innerText()).split('\n');
  await button(page, 'I have kept them').click();
  await expect(page).toHaveURL(/\/gb\/settings$/);

  await button(page, 'Make a key').click();
  await page.getByRole('dialog').getByLabel('Name').fill('Nightly');
  await confirmWithPassword(page);
  const authorization = `Bearer ${await page.getByText(/^tramoia_/).innerText()}`;
  expect((await fetch(`${fresh.url}/api/invoices`, { headers: { authorization } })).status).toBe(200);

  await logOut(page);
  await page.getByRole('link', { name: 'Forgot your password?' }).click();
  await expect(page.getByRole('heading', { name: 'Recover your password' })).toBeVisible();
  await page.getByLabel('User name or e-mail').fill('first');
  await button(page, 'Send the code').click();
  const [mailed] = /\d{8}/.exec((await fresh.mailTo('first@example.org', 3)).text);
  await page.getByLabel('Code').fill(mailed);
  await page.getByLabel('New password').fill(DEMO_PASSWORD);
  await page.getByLabel('Repeat the password').fill(DEMO_PASSWORD);
  await button(page, 'Save and log in').click();
  await expect(popup(page)).toContainText('Log in with it and your second factor');
  await expect(page.getByRole('heading', { name: 'Log in' })).toBeVisible();

  await typePassword(page);
  const code = page.getByLabel('Code from your app, or a recovery code');
  await code.fill('wrong');
  await code.press('Enter');
  await expect(popup(page)).toContainText('The code is wrong or has been used');
  await expectUsable(page, 'the second step');
  await code.fill(recoveryCode);
  await code.press('Enter');
  await expect(page).toHaveURL(/\/gb\/homepage$/);
});

test('someone adds a passkey and logs in with it, and its answer cannot be sent again', async ({
  page,
  fresh,
}) => {
  await fresh.firstAdmin();
  // Browsers refuse passkeys at an IP address.
  const site = (fresh.env.PUBLIC_URL = fresh.url.replace('127.0.0.1', 'localhost'));
  await fresh.restart();
  const chromium = await page.context().newCDPSession(page);
  await chromium.send('WebAuthn.enable');
  await chromium.send('WebAuthn.addVirtualAuthenticator', {
    options: {
      protocol: 'ctap2',
      transport: 'internal',
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });

  await open(page, `${site}/gb/settings`);
  await typePassword(page);
  await button(page, 'Add a passkey').click();
  await page.getByLabel('Name of the device').fill('Office laptop');
  await confirmWithPassword(page);
  await button(page, 'I have kept them').click();
  await expect(page.getByText('Passkey: Office laptop')).toBeVisible();

  await logOut(page);
  await typePassword(page);
  const sending = page.waitForRequest((request) => Boolean(request.postData()?.includes('"passkey"')));
  await button(page, 'Use a passkey').click();
  await expect(page).toHaveURL(/\/gb\/homepage$/);

  const post = (path: string, data) => page.request.post(`${fresh.url}/auth/sessions/${path}`, { data });
  await post('passkey-options', { user: 'first', password: DEMO_PASSWORD });
  const replayed = await post('login', (await sending).postDataJSON());
  expect(await replayed.json()).toEqual({ errorCode: 'passkey_refused' });

  await open(page, `${site}/gb/settings`);
  await button(page, 'Remove: Office laptop').click();
  await confirmWithPassword(page);
  await expect(page.getByText('Recovery codes')).toHaveCount(0);
  await fresh.as('first');
});
