import { cpus, loadavg, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { POSTGRES_URL } from '../support/database';
import { measureFrontEnd } from './front-end';
import { measureGrowth } from './growth';
import { measureMemory } from './memory';
import { measurePhone } from './phone';
import { measureRates } from './rates';
import { measureSorts } from './sorts';
import { clearStages, copyToPostgres, fillSqlite, openStage } from './stage';
import { measureWaits } from './waits';
import { HAS_WRK } from './wrk';

/** `postgres` repeats the three before it on that engine. */
const PARTS = ['rates', 'sorts', 'memory', 'postgres', 'pages', 'phone', 'growth', 'waits'];

const { values } = parseArgs({
  options: {
    invoices: { type: 'string', default: '100000' },
    seconds: { type: 'string', default: '3' },
    only: { type: 'string', default: PARTS.join() },
  },
});
const [invoices, seconds, parts] = [Number(values.invoices), Number(values.seconds), values.only.split(',')];
const isDuration = Number.isInteger(seconds) && seconds >= 1 && seconds <= 30;
if (!(invoices >= 2_000 && isDuration) || parts.some((part) => !PARTS.includes(part))) {
  console.error(`Usage: npm run bench -- [--invoices 2000…] [--seconds 1…30] [--only ${PARTS.join()}]`);
  process.exit(2);
}
if (parts.includes('rates') && !HAS_WRK) {
  console.error('The rates need wrk. Install it, or leave them out with --only.');
  process.exit(2);
}
if (parts.includes('postgres') && !POSTGRES_URL)
  console.log('PostgreSQL is left out: set TEST_POSTGRES_URL.');

process.once('SIGINT', () => clearStages().finally(() => process.exit(130)));

const machine = `${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GB`;
console.log(`${machine}, load ${loadavg()[0].toFixed(1)}, Node ${process.version}; ${invoices} invoices`);
try {
  const data = await fillSqlite(invoices);
  const copies = parts.includes('postgres') && POSTGRES_URL ? [await copyToPostgres(data)] : [];
  const stages = [];
  for (const env of [data, ...copies]) stages.push(await openStage(env, invoices));
  const [sqlite] = stages;

  if (parts.includes('rates')) await measureRates(stages, seconds);
  if (parts.includes('sorts')) await measureSorts(stages);
  if (parts.includes('memory')) await measureMemory(stages);
  if (parts.includes('pages')) await measureFrontEnd(sqlite);
  if (parts.includes('phone')) await measurePhone(sqlite);
  if (parts.includes('growth')) {
    const few = Math.round(invoices / 10);
    await measureGrowth(await openStage(await fillSqlite(few), few), sqlite);
  }
  if (parts.includes('waits')) await measureWaits(sqlite);
  console.log(`\nThe run took ${Math.round(process.uptime())} s.`);
} finally {
  await clearStages();
}
