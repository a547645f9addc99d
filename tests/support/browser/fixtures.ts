import { readFileSync } from 'node:fs';
import { expect, test as base } from '@playwright/test';
import { emptyStorage } from '../database';
import { startServer } from '../program';
import { startSmtp } from '../smtp';

export { expect };
export const PHONE = { width: 390, height: 844 };
export const DEMO_PASSWORD = 'tramoia-demo';

/** The production build, on a database and an SMTP server of its own. */
export async function startInstallation(command = 'serve', settings = {}) {
  const storage = await emptyStorage('sqlite');
  const smtp = await startSmtp();
  const env = { ...storage.env, SMTP_URL: smtp.url, ...settings };
  const installation = {
    env,
    smtp,
    server: await startServer(env, [command]),
    get url() {
      return installation.server.url;
    },
    async restart() {
      await installation.server.stop();
      installation.server = await startServer({ ...env, PORT: installation.server.port }, [command]);
    },
    /** Waits for the address's mail number `count`, and returns it. */
    async mailTo(address: string, count = 1) {
      await expect.poll(() => smtp.to(address).length).toBeGreaterThanOrEqual(count);
      return smtp.to(address)[count - 1];
    },
    /** Calls the API as an account, to set a scene: `(await demo.as('admin'))('POST', '/api/contacts', {…})`. */
    async as(user: string, password = DEMO_PASSWORD) {
      async function call(method: string, path: string, body?) {
        const headers = { 'content-type': 'application/json', authorization: `Bearer ${call.token}` };
        const response = await fetch(installation.url + path, {
          method,
          headers,
          body: JSON.stringify(body),
        });
        const answer = await response.json();
        expect(response.ok, `${method} ${path}: ${JSON.stringify(answer)}`).toBe(true);
        return answer;
      }
      call.token = (await call('POST', '/auth/sessions/login', { user, password })).accessToken;
      return call;
    },
    /** Makes the account `first` from the link that an empty installation prints. */
    async firstAdmin() {
      const [, setupToken] = /=([\w-]{43})/.exec(installation.server.output);
      const account = {
        name: 'First',
        username: 'first',
        email: 'first@example.org',
        password: DEMO_PASSWORD,
        acceptTerms: true,
        setupToken,
      };
      const headers = { 'content-type': 'application/json' };
      await fetch(`${installation.url}/auth/sessions/sign_up`, {
        method: 'POST',
        headers,
        body: JSON.stringify(account),
      });
      return installation.as('first');
    },
    async close() {
      await installation.server.stop();
      await smtp.close();
      await storage.remove();
    },
  };
  return installation;
}

/** Opens a page and waits until it answers to input. */
export async function open(page, url: string) {
  const response = await page.goto(url);
  await page.locator('html[data-ready]').waitFor({ state: 'attached' });
  return response;
}

/** Opens `path` with a session of this demo account, without going through the login form. */
export async function openAs(page, installation, user: string, path: string) {
  const { token } = await installation.as(user);
  await page.context().clearCookies();
  await page.context().addCookies([{ name: 'tramoia_auth_token', value: token, url: installation.url }]);
  return open(page, installation.url + path);
}

/** Picks from a choice or a reference picker by typing, as a person would. */
export async function pick(control, text: string) {
  await control.fill(text);
  await control
    .page()
    .locator('.ant-select-dropdown:visible .ant-select-item-option', { hasText: text })
    .first()
    .click();
  await expect(control.page().locator('.ant-select-dropdown:visible')).toHaveCount(0);
}

export async function typeDay(control, day: string) {
  await control.click();
  await control.fill(day);
  await control.press('Tab');
}

/** Follows a link and waits for its page: until that has loaded, the previous one is still there to be typed into. */
export async function follow(link) {
  const path = await link.evaluate((anchor) => anchor.pathname.replace(/^\/(gb|es-ga)\//, '/'));
  await link.click();
  await expect(link.page().locator('html')).toHaveAttribute('data-page', path);
}

export const popup = (page) => page.locator('.snackbar');

/** Returns the name and the bytes of the file that `action` downloads. */
export async function downloaded(page, action: () => Promise<unknown>) {
  const [file] = await Promise.all([page.waitForEvent('download'), action()]);
  return { name: file.suggestedFilename(), content: readFileSync(await file.path()) };
}

export const test = base.extend({
  /** The sample organisation, shared by a worker's tests: make the rows that you change. */
  demo: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, provide) => {
      const installation = await startInstallation('demo');
      await provide(installation);
      await installation.close();
    },
    { scope: 'worker', timeout: 180_000 },
  ],

  /** An installation with nothing in it. */
  // eslint-disable-next-line no-empty-pattern
  fresh: async ({}, provide) => {
    const installation = await startInstallation();
    await provide(installation);
    await installation.close();
  },

  /** Any uncaught error, hydration mismatch or breach of the content policy fails the test. */
  page: async ({ page }, provide) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on(
      'console',
      (message) =>
        /Content Security Policy|Minified React error/.test(message.text()) && faults.push(message.text()),
    );
    await provide(Object.assign(page, { faults }));
    expect(faults).toEqual([]);
  },
});
