import { setTimeout as sleep } from 'node:timers/promises';
import { importContacts, printTable, succeed, timed } from './stage';

/** A quarter of the large sample has thousands of invoices, and each is printed the same way. */
const PDF_SECONDS = 6;

async function download({ url, admin }, path: string, seconds = 120) {
  const response = await fetch(url + path, { headers: { authorization: `Bearer ${admin.token}` } });
  if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
  const deadline = performance.now() + seconds * 1000;
  const body = response.body.getReader();
  while (!(await body.read()).done) if (performance.now() > deadline) return body.cancel();
}

const WORKS = {
  'Export every invoice to xlsx': (stage) => download(stage, '/api/invoices/export?format=xlsx'),
  'Import a fifth as many contacts': (stage) => importContacts(stage, Math.min(stage.invoices / 5, 50_000)),
  [`A quarter's PDFs, for ${PDF_SECONDS} s`]: (stage) => download(stage, '/api/quarter/zip', PDF_SECONDS),
  Backup: ({ admin }) => succeed(admin.post('/api/backups')),
};

/** While an admin does something large, a member keeps reading and writing. */
export async function measureWaits(stage) {
  const { member } = stage;
  const [{ id }] = (await member.get('/api/invoices?_end=1')).body;
  const rows = [];
  for (const [name, work] of Object.entries(WORKS)) {
    let isOver = false;
    async function longestOf(request, pauseMs: number) {
      let longest = 0;
      for (; !isOver; await sleep(pauseMs))
        longest = Math.max(longest, await timed(() => succeed(request())));
      return `${Math.round(longest)} ms`;
    }
    const [taken, ...waits] = await Promise.all([
      timed(() => work(stage)).finally(() => (isOver = true)),
      longestOf(() => member.get(`/api/invoices/${id}`), 10),
      longestOf(() => member.post('/api/contacts', { name: 'Mentres tanto' }), 200),
    ]);
    rows.push([name, `${(taken / 1000).toFixed(1)} s`, ...waits, `${Math.round(stage.megabytes())} MB`]);
  }
  printTable("Other people's waits (aim: no read over 250 ms, and no write refused)", [
    ['Meanwhile', 'It takes', 'Longest read', 'Longest write', 'Memory after'],
    ...rows,
  ]);
}
