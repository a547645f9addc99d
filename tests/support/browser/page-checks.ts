import { expect } from '@playwright/test';
import { graveViolations } from './axe';
import { crawl, LISTS } from './crawl';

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

/** Checks what the server renders for every kind of page, and returns their paths. */
export async function expectEveryPageWhole(demo, prefix: string) {
  const pages = await crawl(demo, 'superadmin', prefix, expectWhole);
  expect(pages.map((path) => path.replace(/\d+/, ':id'))).toEqual(
    expect.arrayContaining(LISTS.filter((list) => !list.endsWith('directory')).map((list) => `${list}/:id`)),
  );
  return pages;
}

export async function expectUsable(page, path: string) {
  expect.soft(await graveViolations(page), path).toEqual([]);
  expect
    .soft(
      await page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth),
      `${path} scrolls sideways`,
    )
    .toBe(0);
}
