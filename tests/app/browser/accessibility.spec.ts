import { graveViolations } from '@support/browser/axe';
import { crawl } from '@support/browser/crawl';
import { expect, open, openAs, PHONE, test } from '@support/browser/fixtures';

const UNLOGGED = ['/login', '/register', '/reset-password', '/verify', '/change'];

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

let pages;

for (const [theme, screen, viewport, prefix] of [
  ['dark', 'phone', PHONE, '/es-ga'],
  ['light', 'desktop', undefined, '/gb'],
]) {
  test(`every page passes axe, ${theme} on a ${screen}`, async ({ page, demo }) => {
    test.setTimeout(600_000);
    await (
      await demo.as('superadmin')
    )('PUT', '/api/profile/1', { theme });
    if (viewport) await page.setViewportSize(viewport);
    await openAs(page, demo, 'superadmin', `${prefix}/homepage`);
    for (const path of (pages ??= await crawl(demo, 'superadmin', ''))) {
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
