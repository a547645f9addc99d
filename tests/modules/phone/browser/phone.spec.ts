import { addDays } from '@platform/domain/dates';
import {
  DEMO_PASSWORD,
  downloaded,
  expect,
  follow,
  open,
  PHONE,
  startInstallation,
  test as base,
} from '@support/browser/fixtures';
import { startMast } from '@support/browser/mast';
import { expectUsable } from '@support/browser/page-checks';
import { picture, tinyPdf } from '@support/files';
import { startPushService } from '@support/push-service';

const test = base.extend({
  mast: async ({ demo }, provide) => {
    const mast = await startMast(demo);
    await provide(mast);
    mast.close();
  },
});
test.use({ serviceWorkers: 'allow', viewport: PHONE });

const button = (page, name: string | RegExp) => page.getByRole('button', { name });

/** Logs in, and waits until the device holds its copy. */
async function arrive(page, installation, url: string, user: string) {
  const call = await installation.as(user);
  await page.context().addCookies([{ name: 'tramoia_auth_token', value: call.token, url }]);
  await open(page, `${url}/gb/device`);
  await expect(page.getByText('Just updated')).toBeVisible({ timeout: 60_000 });
  return call;
}

async function setSignal(page, mast, signal: boolean) {
  mast.signal = signal;
  await page.context().setOffline(!signal);
}

/** Returns a function that gives the service worker an event, as the browser would with the app closed. */
async function workerEvents(page) {
  const devTools = await page.context().newCDPSession(page);
  const found = new Promise((resolve) =>
    devTools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [own] }) => own && resolve(own)),
  );
  await devTools.send('ServiceWorker.enable');
  const { registrationId, scopeURL: origin } = await found;
  return (command: string, details) =>
    devTools.send(`ServiceWorker.${command}`, { origin, registrationId, ...details });
}

async function logOut(page) {
  await page.locator('.user-menu').click();
  await page.getByRole('menuitem', { name: 'Close session' }).click();
}

async function logIn(page, user: string) {
  await page.locator('input[autocomplete=username]').fill(user);
  await page.locator('input[type=password]').fill(DEMO_PASSWORD);
  await page.locator('button[type=submit]').click();
  await expect(page.locator('.user-menu')).toBeVisible();
}

async function photograph(page, concept: string, content?: Buffer) {
  await button(page, 'Photograph an expense').click();
  const photo = { name: 'ticket.png', mimeType: 'image/png', buffer: content ?? (await picture()) };
  await page.locator('input[type=file]').setInputFiles(photo);
  await page.getByLabel('Ticket total').fill('12.50');
  await page.getByLabel('Concept').fill(concept);
  await button(page, 'Save').click();
  await expect(page.getByRole('listitem').filter({ hasText: concept })).toBeVisible();
}

/** All that the browser's database holds, as text. */
const stored = async (page) =>
  JSON.stringify((await page.context().storageState({ indexedDB: true })).origins);

/** A job of `user` with a published sheet, and a registration with its receipt. */
async function giveJob(demo) {
  const [admin, user] = [await demo.as('admin'), await demo.as('user')];
  const { id: userId } = await user('GET', '/api/profile');
  const [{ producerId, venueId }] = await admin('GET', '/api/bookings?status=done');
  const project = await admin('POST', '/api/projects', { name: 'Sen cobertura', members: [{ userId }] });
  const date = addDays(new Date().toISOString().slice(0, 10), 200);
  const job = { date, startTime: '21:00', projectId: project.id, producerId, venueId, chargeCents: 900_00 };
  const booking = await admin('POST', '/api/bookings', job);
  await admin('POST', `/api/bookings/${booking.id}/confirm`, {});
  const [sheet] = await admin('GET', `/api/routesheets?bookingId=${booking.id}`);
  await admin('PATCH', `/api/routesheets/${sheet.id}`, {
    stops: [{ time: '17:15', activity: 'Load the van' }],
  });
  await admin('POST', `/api/routesheets/${sheet.id}/publish`, {});

  const body = new FormData();
  body.append('file', new Blob([tinyPdf('alta')]), 'alta.pdf');
  const headers = { authorization: `Bearer ${admin.token}` };
  const receipt = await (await fetch(`${demo.url}/api/files`, { method: 'POST', headers, body })).json();
  const [movement] = await admin('GET', `/api/registrations?userId=${userId}&kind=register&date=${date}`);
  await admin('POST', `/api/registrations/${movement.id}/complete`, { receiptId: receipt.id });
  return sheet;
}

test('a member opens a route sheet and a receipt with no network, and logging out erases them', async ({
  page,
  demo,
  mast,
}) => {
  const sheet = await giveJob(demo);
  await arrive(page, demo, mast.url, 'user');
  await expectUsable(page, 'the device page');
  const devTools = await page.context().newCDPSession(page);
  const { errors, manifest } = await devTools.send('Page.getAppManifest');
  expect([errors, manifest.name]).toEqual([[], 'Tramoia']);
  await expect.poll(() => stored(page)).toContain('"fileId"');

  await setSignal(page, mast, false);
  await expect(page.getByText('No connection')).toBeVisible();
  await devTools.send('Network.clearBrowserCache');
  await page.clock.setFixedTime(Date.now() + 3.5 * 3_600_000);
  await open(page, `${mast.url}/gb/modules/production/routesheets/${sheet.id}`);
  await expect(page.getByText('Load the van')).toBeVisible();
  await expect(page.getByText('Updated 3 hours ago')).toBeVisible();

  await page.getByRole('link', { name: 'Kept on this device' }).click();
  await expect(page.locator('.panel', { hasText: 'Next jobs' })).toContainText('Sen cobertura');
  await expectUsable(page, 'the offline page');
  const receipt = await downloaded(page, () => page.getByRole('link', { name: 'Receipt' }).first().click());
  expect([receipt.name.slice(-4), receipt.content]).toEqual(['.pdf', tinyPdf('alta')]);

  await setSignal(page, mast, true);
  await open(page, `${mast.url}/gb/homepage`);
  await logOut(page);
  await expect(page).toHaveURL(/login/);
  expect(await stored(page)).not.toMatch(/Sen cobertura|Load the van|"fileId","v"/);
  await setSignal(page, mast, false);
  await open(page, `${mast.url}/`);
  await expect(page.getByText('Nothing is kept')).toBeVisible();
});

test('an expense photographed offline outlasts the session, a lost answer and a refusal, and arrives once', async ({
  page,
  demo,
  mast,
}) => {
  const user = await arrive(page, demo, mast.url, 'user');
  const claimed = async (concept: string) =>
    (await (await demo.as('admin'))('GET', `/api/purchases?concept=${concept}`)).map(
      (each) => each.totalCents,
    );
  await setSignal(page, mast, false);
  await open(page, `${mast.url}/gb/homepage`);
  await photograph(page, 'Peaxe');
  await photograph(page, 'Xantar', Buffer.from('a photo that the camera spoiled'));

  await user('POST', '/auth/sessions/logout', {});
  await setSignal(page, mast, true);
  await expect(page.getByText('Your session has expired')).toBeVisible();
  await page.getByRole('link', { name: 'Log in' }).click();
  await expect(page.getByText('has 2 unsent expenses here')).toBeVisible();
  mast.loses = ({ url }) => url === '/api/phone/expenses';
  await logIn(page, 'user');
  await expect.poll(() => mast.lost).toBeGreaterThan(0);

  mast.loses = () => false;
  await open(page, `${mast.url}/gb/homepage`);
  await expect(page.getByText('1 expense on this device was not accepted')).toBeVisible();
  await expect.poll(() => stored(page)).not.toContain('Peaxe');
  const asking = page.waitForEvent('dialog').then((dialog) => dialog.dismiss().then(() => dialog.message()));
  await logOut(page);
  expect(await asking).toContain('1 unsent expense, which will be lost');

  await follow(page.getByRole('alert').getByRole('link', { name: 'Open' }));
  await expect(page.getByText('Not accepted')).toBeVisible();
  await button(page, 'Correct and send').click();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'again.png', mimeType: 'image/png', buffer: await picture() });
  await button(page, 'Save').click();
  await expect.poll(() => stored(page)).not.toContain('Xantar');
  expect([await claimed('Peaxe'), await claimed('Xantar')]).toEqual([[1250], [1250]]);
});

test('the service worker sends an expense once the app is closed', async ({ page, demo, mast }) => {
  const user = await arrive(page, demo, mast.url, 'user');
  const give = await workerEvents(page);
  await setSignal(page, mast, false);
  await open(page, `${mast.url}/gb/offline`);
  await photograph(page, 'Cordas');
  await page.goto('about:blank');
  await setSignal(page, mast, true);
  await give('dispatchSyncEvent', { tag: 'expenses', lastChance: false });
  await expect.poll(() => user('GET', '/api/purchases?concept=Cordas')).toHaveLength(1);
});

test("another account's login erases what was kept, and sends none of it", async ({ page, demo, mast }) => {
  await arrive(page, demo, mast.url, 'user');
  await setSignal(page, mast, false);
  await open(page, `${mast.url}/gb/offline`);
  await photograph(page, 'Alleo');
  await page.context().clearCookies();
  await setSignal(page, mast, true);
  const other = await arrive(page, demo, mast.url, 'admin');
  expect(await stored(page)).not.toContain('Alleo');
  expect(await other('GET', '/api/purchases?concept=Alleo')).toEqual([]);
});

test('a new release replaces the open page and the offline one', async ({ page, demo, mast }) => {
  await arrive(page, demo, mast.url, 'user');
  const release = await (await fetch(`${demo.url}/release.txt`)).text();
  mast.rewrite = (text) => text.replaceAll(release, 'next-release');
  const releaseShown = () =>
    page.evaluate(() => JSON.parse(document.getElementById('tramoia-boot').text).release);

  await Promise.all([page.waitForEvent('load'), page.locator('.inbox-bell').click()]);
  expect(await releaseShown()).toBe('next-release');
  await expect
    .poll(() => page.evaluate(() => caches.keys()), { timeout: 60_000 })
    .toEqual(['next-release /gb/offline']);
  await setSignal(page, mast, false);
  await open(page, `${mast.url}/gb/homepage`);
  expect(await releaseShown()).toBe('next-release');
});

/** Chromium's own push service is Google's, so the browser's half is played by a subscription to ours. */
function subscribeTo(json) {
  const held = () =>
    localStorage.subscribed
      ? {
          ...json,
          options: {
            applicationServerKey: Uint8Array.fromBase64(localStorage.subscribed, { alphabet: 'base64url' }),
          },
          toJSON: () => json,
          unsubscribe: async () => delete localStorage.subscribed,
        }
      : null;
  Notification.requestPermission = async () => 'granted';
  PushManager.prototype.getSubscription = async () => held();
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.subscribed = applicationServerKey;
    return held();
  };
}

test('push is turned on by choice, and ends with the logout', async ({ page }) => {
  const service = await startPushService();
  const installation = await startInstallation('serve', { PUSH_ORIGINS: service.url });
  try {
    await installation.firstAdmin();
    const device = service.addDevice();
    await page.addInitScript(subscribeTo, device.subscription);
    await arrive(page, installation, installation.url, 'first');
    const choice = page.getByRole('switch', { name: 'Receive my notifications on this device' });
    await expect(choice).not.toBeChecked();
    const answered = (path: string) =>
      page.waitForResponse(`**/api/push/${path}`).then((answer) => answer.status());
    expect((await Promise.all([answered('subscribe'), choice.click()]))[0]).toBe(200);
    await expect(choice).toBeChecked();

    // The headless shell shows no notifications.
    const [worker] = page.context().serviceWorkers();
    await worker.evaluate(() => {
      self.shown = [];
      self.registration.showNotification = async (title, { data }) => self.shown.push([title, data]);
    });
    const give = await workerEvents(page);
    for (const userId of [2, 1])
      await give('deliverPushMessage', {
        data: JSON.stringify({ userId, title: `For ${userId}`, path: '/news' }),
      });
    await expect.poll(() => worker.evaluate(() => self.shown)).toEqual([['For 1', '/news']]);

    expect((await Promise.all([answered('unsubscribe'), logOut(page)]))[0]).toBe(200);
    await expect(page).toHaveURL(/login/);
    expect(await page.evaluate(() => localStorage.subscribed)).toBeUndefined();
  } finally {
    await installation.close();
    service.close();
  }
});
