/** The large cooperative's growth and waits: `npm run bench:large`. It uses PostgreSQL too if `TEST_POSTGRES_URL` is set. */
import { cpSync, existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { emptyStorage, POSTGRES_URL } from '../support/database';
import { queryPostgres } from '../support/dump';
import { runProgram } from '../support/program';
import { measureLargeGrowth } from './large-growth';
import { withLandmarks } from './large-works';
import { clearStages, copyToPostgres, openStage } from './stage';
import { LARGE_COOPERATIVE, measureWaits } from './waits';

const PARTS = ['growth', 'waits', 'sqlite', 'postgres'];

const { values } = parseArgs({
  options: {
    bookings: { type: 'string', default: '5000' },
    samples: { type: 'string', default: 'node_modules/.cache/tramoia-samples' },
    only: { type: 'string', default: PARTS.join() },
    matching: { type: 'string', default: '.' },
  },
});
const [bookings, parts, matching] = [
  Number(values.bookings),
  values.only.split(','),
  new RegExp(values.matching, 'i'),
];
if (!(bookings >= 500 && bookings % 10 === 0) || parts.some((part) => !PARTS.includes(part))) {
  console.error(
    `Usage: npm run bench:large -- [--bookings 500…] [--samples FOLDER] [--only ${PARTS.join()}] [--matching WORK]`,
  );
  process.exit(2);
}

/** Built once and kept, as that takes minutes. It is laid out around that day, so delete it when it is weeks old. */
async function sampleOf(count: number) {
  const folder = resolve(values.samples, String(count));
  if (existsSync(folder)) return folder;
  console.log(`Building ${count} bookings in ${folder}…`);
  const DATA_DIR = `${folder}.partial`;
  rmSync(DATA_DIR, { recursive: true, force: true });
  mkdirSync(DATA_DIR, { recursive: true });
  const { code, output } = await runProgram(['demo', '--bookings', String(count), '--seed-only'], {
    DATA_DIR,
  });
  if (code !== 0) throw new Error(output);
  renameSync(DATA_DIR, folder);
  return folder;
}

const copies = [];

async function stageOf(count: number, engine: string) {
  const copy = await emptyStorage('sqlite');
  copies.push(copy);
  cpSync(await sampleOf(count), copy.env.DATA_DIR, { recursive: true });
  const env = engine === 'postgres' ? await copyToPostgres(copy.env) : copy.env;
  // Or it would be gathering its statistics during the measurements.
  if (env.DATABASE_URL) await queryPostgres(env.DATABASE_URL, 'vacuum analyze');
  return withLandmarks({ ...(await openStage(env, count)), bookings: count, env });
}

async function clear() {
  await clearStages();
  for (const copy of copies.splice(0)) await copy.remove();
}

process.once('SIGINT', () => clear().finally(() => process.exit(130)));

/** Naming no part of a kind means all of that kind. */
const chosen = (kind: string[]) =>
  kind.some((part) => parts.includes(part)) ? kind.filter((part) => parts.includes(part)) : kind;

const measures = chosen(['growth', 'waits']);
for (const engine of chosen(['sqlite', 'postgres'])) {
  if (engine === 'postgres' && !POSTGRES_URL) {
    console.log('\nPostgreSQL was left out: set TEST_POSTGRES_URL.');
    continue;
  }
  try {
    const large = await stageOf(bookings, engine);
    if (measures.includes('growth'))
      await measureLargeGrowth(await stageOf(bookings / 10, engine), large, matching);
    if (measures.includes('waits')) await measureWaits(large, LARGE_COOPERATIVE, matching);
  } finally {
    await clear();
  }
}
console.log(`\nThe run took ${Math.round(process.uptime())} s.`);
