import { crawl, LISTS } from '@support/browser/crawl';
import { expect, open, openAs, test } from '@support/browser/fixtures';

const RAW = /\b[a-z-]+\.[a-z]+[.A-Z_][\w.]*\b|undefined|NaN|\[object|{{/;

const textOf = (html: string) =>
  html
    .replace(/<script.*?<\/script>/gs, '')
    .replace(/<[^>]+>/g, ' ')
    .replace(/\S+@\S+|https?:\S+|\S+\.(pdf|png|jpg|xml|sqlite)\b/g, '');

function expectWhole(path: string, html: string, status: number) {
  expect.soft(status, path).toBe(200);
  expect.soft(html, path).toMatch(/<h1[^>]*>[^<]/);
  expect.soft(RAW.exec(textOf(html))?.[0], path).toBeUndefined();
}

const crawled = {};
const pagesOf = (demo, prefix = '') => (crawled[prefix] ??= crawl(demo, 'superadmin', prefix, expectWhole));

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

test('every page hydrates without an error', async ({ page, demo }) => {
  test.setTimeout(600_000);
  await openAs(page, demo, 'superadmin', '/homepage');
  for (const path of await pagesOf(demo)) {
    await open(page, `${demo.url}/es-ga${path}`);
    expect(page.faults, path).toEqual([]);
  }
});
