import { graveViolations } from './axe';
import { expect, open, openAs, PHONE, test } from './fixtures';

const MODULES = {
  bills: ['contracts', 'invoices', 'payrolls', 'payrolls/settlements'],
  network: ['challenges', 'directory', 'employment', 'news', 'regulations'],
  production: ['contacts', 'routesheets', 'trips'],
  promotion: ['clipping', 'material'],
  security: ['academy', 'health-monitoring', 'ppe', 'risk-analysis', 'training'],
};
const LISTS = [
  '/projects',
  '/projects/bookings',
  '/users',
  ...Object.entries(MODULES).flatMap(([area, lists]) => lists.map((list) => `/modules/${area}/${list}`)),
];
const OTHERS = [
  ...['/homepage', '/profile', '/settings', '/modules', '/admin'],
  ...Object.keys(MODULES).map((area) => `/modules/${area}`),
  ...['contacts', 'edit', 'employees', 'projects'].map((page) => `/users/5/${page}`),
];
const UNLOGGED = ['/login', '/register', '/reset-password', '/verify', '/change'];
const RAW = /\b[a-z-]+\.[a-z]+[.A-Z_][\w.]*\b|undefined|NaN|\[object|{{/;

const textOf = (html: string) =>
  html
    .replace(/<script.*?<\/script>/gs, '')
    .replace(/<[^>]+>/g, ' ')
    .replace(/\S+@\S+|https?:\S+|\S+\.(pdf|png|jpg|xml|sqlite)\b/g, '');

/** The specification's routes, and one of each further kind of page that they link to. */
async function crawl(
  demo,
  user: string,
  prefix: string,
  check: (path: string, html: string, status: number) => void,
  start: string[],
) {
  const cookie = `tramoia_auth_token=${(await demo.as(user)).token}`;
  const kindOf = (path: string) => path.replace(/\d+/g, ':id');
  const pages = new Map(start.map((path) => [kindOf(path), path]));
  for (const path of pages.values()) {
    const response = await fetch(demo.url + prefix + path, { headers: { cookie }, redirect: 'manual' });
    const html = await response.text();
    check(path, html, response.status);
    for (const [, link] of html.matchAll(new RegExp(`<a [^>]*href="${prefix}(/[^"?#]*)`, 'g')))
      if (!pages.has(kindOf(link))) pages.set(kindOf(link), link);
  }
  return [...pages.values()];
}

function expectWhole(path: string, html: string, status: number) {
  expect.soft(status, path).toBe(200);
  expect.soft(html, path).toMatch(/<h1[^>]*>[^<]/);
  expect.soft(RAW.exec(textOf(html))?.[0], path).toBeUndefined();
}

const crawled = {};
const pagesOf = (demo, prefix = '') =>
  (crawled[prefix] ??= crawl(demo, 'superadmin', prefix, expectWhole, [...LISTS, ...OTHERS]));

for (const prefix of ['', '/es-ga', '/gb']) {
  test(`every page renders whole on the server under "${prefix}/"`, async ({ demo }) => {
    const pages = await pagesOf(demo, prefix);
    expect(pages.map((path) => path.replace(/\d+/, ':id'))).toEqual(
      expect.arrayContaining(
        LISTS.filter((list) => !list.endsWith('directory')).map((list) => `${list}/:id`),
      ),
    );
  });
}

for (const user of ['editor', 'partner', 'user', 'pablo']) {
  test(`no link leads ${user} to a page that is refused`, async ({ demo }) => {
    expect((await crawl(demo, user, '', expectWhole, ['/homepage'])).length).toBeGreaterThan(20);
  });
}

async function expectUsable(page, path: string) {
  expect.soft(await graveViolations(page), path).toEqual([]);
  expect
    .soft(
      await page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth),
      `${path} scrolls sideways`,
    )
    .toBe(0);
}

/** Goes to a page as a link would, without loading the application again, and waits for its data. */
async function walkTo(page, prefix: string, path: string) {
  await page.evaluate((url) => {
    history.pushState(null, '', url);
    dispatchEvent(new PopStateEvent('popstate'));
  }, prefix + path);
  await page.waitForFunction(
    (drawn) =>
      document.documentElement.dataset.page === drawn &&
      document.querySelector('h1') &&
      !document.querySelector('.loading-bar, .ant-skeleton, [aria-busy=true]'),
    path,
  );
}

test.describe('in the browser', () => {
  test.describe.configure({ timeout: 600_000 });

  test('every page hydrates without an error', async ({ page, demo }) => {
    await openAs(page, demo, 'superadmin', '/homepage');
    for (const path of await pagesOf(demo)) {
      await open(page, `${demo.url}/es-ga${path}`);
      expect(page.faults, path).toEqual([]);
    }
  });

  for (const [theme, screen, viewport, prefix] of [
    ['dark', 'phone', PHONE, '/es-ga'],
    ['light', 'desktop', undefined, '/gb'],
  ]) {
    test(`every page passes axe, ${theme} on a ${screen}`, async ({ page, demo }) => {
      await (
        await demo.as('superadmin')
      )('PUT', '/api/profile/1', { theme });
      if (viewport) await page.setViewportSize(viewport);
      await openAs(page, demo, 'superadmin', `${prefix}/homepage`);
      for (const path of await pagesOf(demo)) {
        await walkTo(page, prefix, path);
        await expectUsable(page, path);
      }
    });
  }

  test('the unlogged pages pass axe on a phone', async ({ page, demo }) => {
    await page.setViewportSize(PHONE);
    for (const path of UNLOGGED) {
      await open(page, demo.url + path);
      await expectUsable(page, path);
    }
  });
});
