import { chromium } from '@playwright/test';
import { findChromium } from '../support/find-chromium';
import { median, printTable } from './stage';

const SLOW_LINK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};
const PHONES = 3;

/** Runs in the page. The server's rows can be seen before React has taken them over. */
function watchList() {
  const times = {};
  requestAnimationFrame(function look() {
    const rows = document.querySelectorAll('tr[data-row-key]');
    const controls = [rows[24], document.querySelector('.search-box input')];
    if (rows[24]?.checkVisibility()) times.shown ??= performance.now();
    if (controls.every((each) => Object.keys(each ?? {}).some((key) => key.startsWith('__reactProps$'))))
      setTimeout(() => (window.listTimes = { ...times, usable: performance.now() }));
    else requestAnimationFrame(look);
  });
}

/** A phone that has never been here opens the invoice list, and then again once its service worker runs. */
async function visitTwice(browser, { url, admin }) {
  const context = await browser.newContext({ viewport: { width: 390, height: 844 }, isMobile: true });
  await context.addCookies([{ name: 'tramoia_auth_token', value: admin.token, url }]);
  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', SLOW_LINK);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  // tsx wraps each named function in a call to this.
  await page.addInitScript('window.__name = (named) => named');
  await page.addInitScript(watchList);
  const visits = [];
  while (visits.length < 2) {
    await page.goto(`${url}/modules/bills/invoices`, { waitUntil: 'commit' });
    const times = await page.waitForFunction(() => window.listTimes, null, { polling: 250, timeout: 90_000 });
    visits.push(await times.jsonValue());
    await page.evaluate(() => navigator.serviceWorker.ready);
    await page.goto('about:blank');
  }
  await context.close();
  return visits;
}

export async function measurePhone(stage) {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const phones = [];
  try {
    // The first only warms the server.
    while (phones.length <= PHONES) phones.push(await visitTwice(browser, stage));
  } finally {
    await browser.close();
  }
  const seconds = (visit: number, moment: string) =>
    `${(median(phones.slice(1).map((visits) => visits[visit][moment])) / 1000).toFixed(1)} s`;
  printTable('The invoice list on a slow phone (aim for a second visit: usable in 1.5 s)', [
    ['Visit', 'Rows shown', 'Usable'],
    ...['First', 'Second'].map((name, visit) => [name, seconds(visit, 'shown'), seconds(visit, 'usable')]),
  ]);
}
