import { setTimeout as sleep } from 'node:timers/promises';
import { printTable, succeed } from './stage';

/** An idle worker thread ends after a minute. */
const SETTLE_MS = 65_000;
const PAGES_RENDERED = 50;

async function peakDuring(stage, work: Promise<unknown>) {
  let peak = 0;
  const timer = setInterval(() => (peak = Math.max(peak, stage.megabytes())), 250);
  await work.finally(() => clearInterval(timer));
  return peak;
}

async function renderPages({ url, admin }) {
  const headers = { cookie: `tramoia_auth_token=${admin.token}` };
  for (let count = 0; count < PAGES_RENDERED; count += 1) {
    const response = await fetch(`${url}/modules/bills/invoices`, { headers, redirect: 'manual' });
    await succeed({ status: response.status, bytes: await response.text() });
  }
}

/** Both servers at once: nothing here is timed. */
export async function measureMemory(stages) {
  const rows = await Promise.all(
    stages.map(async (stage) => {
      const loaded = stage.megabytes();
      const peak = await peakDuring(stage, succeed(stage.admin.get('/api/invoices/export?format=xlsx')));
      await sleep(SETTLE_MS);
      const settled = stage.megabytes();
      await renderPages(stage);
      return [
        stage.engine,
        ...[loaded, peak, settled, stage.megabytes()].map((mb) => `${Math.round(mb)} MB`),
      ];
    }),
  );
  printTable("Resident memory, without PostgreSQL's own (aim: 200 MB, but for the peak)", [
    ['Database', 'After the load', 'Peak of an export', 'A minute later', 'After rendering pages'],
    ...rows,
  ]);
}
