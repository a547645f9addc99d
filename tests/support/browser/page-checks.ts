import { join } from 'node:path';
import { expect } from '@playwright/test';
import { graveViolations } from './axe';
import { crawl, LISTS, type Visit } from './crawl';

const RAW = /\b[a-z-]+\.[a-z]+[.A-Z_][\w.]*\b|undefined|NaN|\[object|{{/;

const textOf = (html: string) =>
  html
    .replace(/<script.*?<\/script>/gs, '')
    .replace(/<[^>]+>/g, ' ')
    .replace(/\S+@\S+|https?:\S+|\S+\.(pdf|png|jpg|xml|sqlite)\b/g, '');

export function expectWhole(path: string, html: string, status: number) {
  expect.soft(status, path).toBe(200);
  expect.soft(html, path).toMatch(/<h1[^>]*>[^<]/);
  expect.soft(RAW.exec(textOf(html))?.[0], path).toBeUndefined();
}

/** Checks what the server renders for this account, with no browser. */
export async function fetchWholeAs(demo, user: string, prefix = ''): Promise<Visit> {
  const cookie = `tramoia_auth_token=${(await demo.as(user)).token}`;
  return async (path) => {
    const response = await fetch(demo.url + prefix + path, { headers: { cookie }, redirect: 'manual' });
    const html = await response.text();
    expectWhole(path, html, response.status);
    return html;
  };
}

export async function visitEveryPage(prefix: string, visit: Visit) {
  const pages = await crawl(prefix, visit);
  expect(pages.map((path) => path.replace(/\d+/, ':id'))).toEqual(
    expect.arrayContaining(LISTS.filter((list) => !list.endsWith('directory')).map((list) => `${list}/:id`)),
  );
}

export async function expectUsable(page, path: string) {
  expect.soft(await graveViolations(page), path).toEqual([]);
  expect
    .soft(
      await page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth),
      `${path} scrolls sideways`,
    )
    .toBe(0);
  if (process.env.SCREENSHOTS) {
    const name = `${page.viewportSize().width}${path.replaceAll('/', '_')}.png`;
    await page.screenshot({ path: join(process.env.SCREENSHOTS, name), fullPage: true });
  }
}
