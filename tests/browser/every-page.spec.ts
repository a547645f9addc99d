import AxeBuilder from '@axe-core/playwright';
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

for (const prefix of ['', '/es-ga', '/gb']) {
  test(`every page renders whole on the server under "${prefix}/"`, async ({ demo }) => {
    const pages = await crawl(demo, 'admin', prefix, expectWhole, [...LISTS, ...OTHERS]);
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
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  const grave = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect
    .soft(
      grave.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].any[0]?.message ?? ''}`),
      path,
    )
    .toEqual([]);
  expect
    .soft(
      await page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth),
      `${path} scrolls sideways`,
    )
    .toBe(0);
}

test.describe('in the browser', () => {
  test.describe.configure({ mode: 'parallel', timeout: 600_000 });

  // Each page loads once, so that hydration is checked too; the two halves run side by side.
  for (const half of [0, 1]) {
    test(`half ${half + 1} of the pages pass axe, light on a desktop and dark on a phone`, async ({
      page,
      demo,
    }) => {
      const pages = await crawl(demo, 'superadmin', '', () => {}, [...LISTS, ...OTHERS]);
      const admin = await demo.as('superadmin');
      const own = pages.filter((_, index) => index % 2 === half);
      await openAs(page, demo, 'superadmin', '/homepage');
      for (const [theme, viewport, prefix] of [
        ['dark', PHONE, '/es-ga'],
        ['light', page.viewportSize(), '/gb'],
      ]) {
        await admin('PUT', '/api/profile/1', { theme });
        await page.setViewportSize(viewport);
        for (const path of own) {
          await open(page, demo.url + prefix + path);
          await expectUsable(page, `${theme} ${path}`);
        }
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
