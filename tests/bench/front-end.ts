import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { findChromium } from '../support/find-chromium';
import { printTable } from './stage';

const PAGES = [
  { name: 'Login', path: '/login', aim: 330 },
  { name: 'Invoice list', path: '/modules/bills/invoices', aim: 620, loggedIn: true },
];

const layoutShift = () =>
  new Promise((measured) => {
    let sum = 0;
    new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (sum += value))).observe({
      type: 'layout-shift',
      buffered: true,
    });
    setTimeout(() => measured(sum), 500);
  });

async function visit(browser, stage, { path, loggedIn }, width: number) {
  const context = await browser.newContext({ viewport: { width, height: 850 } });
  if (loggedIn)
    await context.addCookies([{ name: 'tramoia_auth_token', value: stage.admin.token, url: stage.url }]);
  const page = await context.newPage();
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
  await page.goto(stage.url + path, { waitUntil: 'networkidle' });
  const shift = await page.evaluate(layoutShift);
  const bytes = (await Promise.all(scripts)).reduce(
    (sum, body) => sum + gzipSync(body, { level: 9 }).length,
    0,
  );
  await context.close();
  return { kilobytes: Math.round(bytes / 1000), shift: shift.toFixed(3) };
}

/** Every script that Chromium fetches until the network is quiet, with an empty cache. */
export async function measureFrontEnd(stage) {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const rows = [];
  try {
    for (const page of PAGES) {
      const [wide, phone] = [await visit(browser, stage, page, 1366), await visit(browser, stage, page, 390)];
      rows.push([page.name, `${wide.kilobytes} kB`, `${page.aim} kB`, wide.shift, phone.shift]);
    }
  } finally {
    await browser.close();
  }
  printTable('Pages (aim for layout shift: under 0.05)', [
    ['Page', 'Script, gzipped', 'Aim', 'Shift at 1366 px', 'Shift at 390 px'],
    ...rows,
  ]);
}
