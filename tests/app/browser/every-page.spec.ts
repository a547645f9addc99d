import { crawl } from '@support/browser/crawl';
import { expect, open, openAs, PHONE, test } from '@support/browser/fixtures';
import { expectEveryPageWhole, expectUsable, expectWhole } from '@support/browser/page-checks';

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
  await openAs(page, demo, 'superadmin', '/es-ga/homepage');
  for (const path of await expectEveryPageWhole(demo, '/es-ga')) {
    await open(page, `${demo.url}/es-ga${path}`);
    await expectUsable(page, path);
    expect(page.faults, path).toEqual([]);
  }
});

test('in English, light on a desktop, every page renders whole, opens by a link and passes axe', async ({
  page,
  demo,
}) => {
  await setTheme(demo, 'light');
  await openAs(page, demo, 'superadmin', '/gb/homepage');
  for (const path of await expectEveryPageWhole(demo, '/gb')) {
    await walkTo(page, '/gb', path);
    await expectUsable(page, path);
  }
});

test('in Spanish, every page renders whole', async ({ demo }) => {
  await expectEveryPageWhole(demo, '');
});

for (const user of ['editor', 'partner', 'user', 'pablo']) {
  test(`no link leads ${user} to a page that is refused`, async ({ demo }) => {
    expect((await crawl(demo, user, '', expectWhole, ['/homepage'])).length).toBeGreaterThan(20);
  });
}

test('the unlogged pages pass axe on a phone', async ({ page, demo }) => {
  await page.setViewportSize(PHONE);
  for (const path of UNLOGGED) {
    await open(page, demo.url + path);
    await expectUsable(page, path);
  }
});
