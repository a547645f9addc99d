import { graveViolations, preloadAxe } from '@support/browser/axe';
import { crawl } from '@support/browser/crawl';
import { expect, open, openAs, PHONE, test } from '@support/browser/fixtures';
import { expectUsable, expectWhole, fetchWholeAs, visitEveryPage } from '@support/browser/page-checks';

test.describe.configure({ mode: 'parallel', timeout: 1_800_000 });

const UNLOGGED = ['/login', '/register', '/reset-password', '/verify', '/change'];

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

const setTheme = async (demo, theme: string) =>
  (await demo.as('superadmin'))('PUT', '/api/profile/1', { theme });

test('in Galician, dark on a phone, every page renders whole, hydrates and passes axe', async ({
  page,
  demo,
}) => {
  await setTheme(demo, 'dark');
  await page.setViewportSize(PHONE);
  await preloadAxe(page);
  await openAs(page, demo, 'superadmin', '/es-ga/homepage');
  await visitEveryPage('/es-ga', async (path) => {
    const response = await open(page, `${demo.url}/es-ga${path}`);
    const html = await response.text();
    expect.soft(response.request().redirectedFrom(), `${path} redirects`).toBeNull();
    expectWhole(path, html, response.status());
    await expectUsable(page, path);
    expect(page.faults, path).toEqual([]);
    return html;
  });
});

test('in English, light on a desktop, every page renders whole, opens by a link and passes axe', async ({
  page,
  demo,
}) => {
  await setTheme(demo, 'light');
  await openAs(page, demo, 'superadmin', '/gb/homepage');
  const fetchWhole = await fetchWholeAs(demo, 'superadmin', '/gb');
  await visitEveryPage('/gb', async (path) => {
    await walkTo(page, '/gb', path);
    // The server renders while axe works.
    const [html] = await Promise.all([fetchWhole(path), expectUsable(page, path)]);
    return html;
  });
});

test('in Spanish, every page renders whole', async ({ demo }) => {
  await visitEveryPage('', await fetchWholeAs(demo, 'superadmin'));
});

for (const user of ['editor', 'partner', 'user', 'pablo']) {
  test(`no link leads ${user} to a page that is refused`, async ({ demo }) => {
    const pages = await crawl('', await fetchWholeAs(demo, user), ['/homepage']);
    expect(pages.length).toBeGreaterThan(20);
  });
}

test('the unlogged pages pass axe on a phone', async ({ page, demo }) => {
  await page.setViewportSize(PHONE);
  for (const path of UNLOGGED) {
    await open(page, demo.url + path);
    await expectUsable(page, path);
  }
});

test('a text that passed is measured again on another background', async ({ page }) => {
  async function violationsOn(background: string) {
    await page.setContent(
      `<main style="background: ${background}"><p style="color: #333">Some words</p></main>`,
    );
    return graveViolations(page, 'main');
  }
  expect(await violationsOn('#fff')).toEqual([]);
  for (const time of ['first', 'second'])
    expect(await violationsOn('#555'), time).toEqual([expect.stringContaining('color-contrast')]);
});
