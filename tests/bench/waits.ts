import { setTimeout as sleep } from 'node:timers/promises';
import { logIn } from '../support/client';
import { runProgram } from '../support/program';
import {
  closeAdjustingAll,
  closeMonth,
  fileReturns,
  OF_QUARTER,
  OF_YEAR,
  patch,
  RENAMES,
} from './large-works';
import { importContacts, printTable, succeed, timed } from './stage';

const AIM_MS = 1_000;
/** A quarter of the large sample has thousands of invoices, and each is printed the same way. */
const PDF_SECONDS = 6;

async function download({ url, admin }, path: string, seconds = 120) {
  const response = await fetch(url + path, { headers: { authorization: `Bearer ${admin.token}` } });
  if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
  const deadline = performance.now() + seconds * 1000;
  const body = response.body.getReader();
  while (!(await body.read()).done) if (performance.now() > deadline) return body.cancel();
}

const upload = ({ admin }, path: string, header: string, count: number, row: (index: number) => string) =>
  succeed(
    admin.upload(
      'rows.csv',
      Buffer.from([header, ...Array.from({ length: count }, (_, index) => row(index))].join('\n')),
      path,
    ),
  );

/** On PostgreSQL the server makes none, and the command does. */
async function backUp({ admin, env }) {
  if (!env?.DATABASE_URL) return succeed(admin.post('/api/backups'));
  const { code, output } = await runProgram(['backup', 'copy.sqlite'], env);
  if (code !== 0) throw new Error(output);
}

const EITHER_SAMPLE = {
  [`A quarter's PDFs, for ${PDF_SECONDS} s`]: (stage) => download(stage, '/api/quarter/zip', PDF_SECONDS),
  Backup: backUp,
};

const MANY_INVOICES = {
  'Export every invoice to xlsx': (stage) => download(stage, '/api/invoices/export?format=xlsx'),
  'Import a fifth as many contacts': (stage) => importContacts(stage, Math.min(stage.invoices / 5, 50_000)),
  ...EITHER_SAMPLE,
};

export const LARGE_COOPERATIVE = {
  ...RENAMES,
  'Approve, close and reopen a month': closeMonth,
  'The same, adjusting every artist': closeAdjustingAll,
  'File and withdraw forms 303 and 111': fileReturns,
  'Form 190': ({ admin }) => succeed(admin.get(`/api/tax-returns/190?${OF_YEAR}`)),
  "The quarter's workbook": (stage) => download(stage, `/api/quarter/xlsx?${OF_QUARTER}`),
  'Export the journal': (stage) => download(stage, '/api/ledger/export?format=xlsx'),
  'Export every payslip to xlsx': (stage) => download(stage, '/api/payrolls/export?format=xlsx'),
  ...EITHER_SAMPLE,
  'Preview an import of as many contacts as bookings': (stage) =>
    upload(stage, '/api/contacts/import?dryRun=true', 'name', stage.bookings, (index) => `Previa ${index}`),
  'Import four times as many contacts': (stage) => importContacts(stage, 4 * stage.bookings),
  'Import half as many paid invoices': (stage) =>
    upload(
      stage,
      '/api/invoices/import',
      'code,date,producerId,concept,taxBaseCents,vatRate,paidOn',
      stage.bookings / 2,
      (index) => `ANT-${index},2024-03-01,Promotora de Mostra 1,Concerto,900,21,2024-04-01`,
    ),
};

/** While an admin does something large, a member keeps reading, adding and changing records, and another logs in. */
export async function measureWaits(stage, works = MANY_INVOICES, only = /./) {
  const { member } = stage;
  const [{ id }] = (await member.get('/api/invoices?_end=1')).body;
  const own = (await member.post('/api/contacts', { name: 'Mentres tanto' })).body;
  let edits = 0;
  const rows = [];
  for (const [name, work] of Object.entries(works).filter(([each]) => only.test(each))) {
    let isOver = false;
    async function longestOf(request, pauseMs: number) {
      let longest = 0;
      for (; !isOver; await sleep(pauseMs)) longest = Math.max(longest, await timed(request));
      return longest > AIM_MS ? `**${Math.round(longest)} ms**` : `${Math.round(longest)} ms`;
    }
    const [taken, ...waits] = await Promise.all([
      timed(() => work(stage)).finally(() => (isOver = true)),
      longestOf(() => succeed(member.get(`/api/invoices/${id}`)), 10),
      longestOf(() => succeed(member.post('/api/contacts', { name: 'Mentres tanto' })), 200),
      longestOf(() => patch(stage, member, `/api/contacts/${own.id}`, { notes: `Nota ${++edits}` }), 200),
      longestOf(() => logIn(stage.url, 'user2', 'tramoia-demo'), 500),
    ]);
    rows.push([name, `${(taken / 1000).toFixed(1)} s`, ...waits, `${Math.round(stage.megabytes())} MB`]);
  }
  printTable(`Other people's longest waits, on ${stage.engine} (aim: none over a second, and none refused)`, [
    ['Meanwhile', 'It takes', 'Read', 'Create', 'Edit', 'Login', 'Memory after'],
    ...rows,
  ]);
}
