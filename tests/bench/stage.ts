import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { logIn } from '../support/client';
import { emptyStorage } from '../support/database';
import { runProgram, startServer } from '../support/program';

export const FIRST_PAGE = '/api/invoices?_start=0&_end=25';

/** What the page of the invoice list asks for. */
export const LIST_FIELDS = `&_fields=${[
  'version,label,labels,code,date,producerId,concept,taxBaseCents,vatCents,retentionCents,totalCents,status',
  'issuedElsewhere,correctsId,correctedCents,outstandingCents,daysOverdue',
].join()}`;

const cleanUps = [];

/** Stops every server that was started and removes its data. */
export async function clearStages() {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
}

async function newStorage(engine: string) {
  const storage = await emptyStorage(engine);
  cleanUps.push(storage.remove);
  return storage.env;
}

async function run(args: string[], env) {
  const { code, output } = await runProgram(args, env);
  if (code !== 0) throw new Error(output);
}

export async function fillSqlite(invoices: number) {
  const env = await newStorage('sqlite');
  await run(['demo', '--invoices', String(invoices), '--seed-only'], env);
  return env;
}

export async function copyToPostgres(sqlite) {
  const env = await newStorage('postgres');
  await run(['copy-db', env.DATABASE_URL], sqlite);
  // Autovacuum would soon do this, in the middle of a measurement.
  const client = new pg.Client({ connectionString: env.DATABASE_URL });
  await client.connect();
  await client.query('vacuum').finally(() => client.end());
  return env;
}

/** The production build on this data, with an admin and a member logged in. */
export async function openStage(env, invoices: number) {
  const server = await startServer(env);
  cleanUps.push(() => server.stop());
  const admin = await logIn(server.url, 'admin', 'tramoia-demo');
  // The day's backup starts with the server, and would take a core from the measurements.
  for (let waited = 0; waited < 600 && (await admin.get('/api/backups')).body.overdue; waited += 1)
    await sleep(100);
  return {
    invoices,
    engine: env.DATABASE_URL ? 'PostgreSQL' : 'SQLite',
    url: server.url,
    admin,
    member: await logIn(server.url, 'user', 'tramoia-demo'),
    megabytes: () => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(server.child.pid)])) / 1024,
  };
}

/** A refusal is fast, so it must never be measured as if it were the work. */
export async function succeed(answering) {
  const answer = await answering;
  if (answer.status >= 300)
    throw new Error(`Answered ${answer.status}: ${String(answer.bytes).slice(0, 300)}`);
  return answer;
}

let imported = 0;

export function importContacts({ admin }, count: number) {
  const rows = Array.from({ length: count }, () => `Sala ${++imported},sala${imported}@example.org,Lugo`);
  const csv = Buffer.from(['name,email,city', ...rows].join('\n'));
  return succeed(admin.upload('contacts.csv', csv, '/api/contacts/import'));
}

export async function timed(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export const median = (times: number[]) => times.toSorted((a, b) => a - b)[times.length >> 1];

export function printTable(title: string, [head, ...rows]: unknown[][]) {
  const widths = head.map((_, column) =>
    Math.max(...[head, ...rows].map((row) => String(row[column]).length)),
  );
  const line = (row) => `| ${row.map((cell, column) => String(cell).padEnd(widths[column])).join(' | ')} |`;
  console.log(
    [`\n${title}\n`, ...[head, widths.map((width) => '-'.repeat(width)), ...rows].map(line)].join('\n'),
  );
}
