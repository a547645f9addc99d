import { cpus, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { POSTGRES_URL } from '../support/database';
import { measureFrontEnd } from './front-end';
import { measureGrowth } from './growth';
import { measureRates } from './rates';
import { clearStages, copyToPostgres, fillSqlite, openStage } from './stage';
import { measureWaits } from './waits';

const PARTS = ['pages', 'rates', 'growth', 'waits', 'postgres'];

const { values } = parseArgs({
  options: {
    invoices: { type: 'string', default: '100000' },
    seconds: { type: 'string', default: '3' },
    only: { type: 'string', default: PARTS.join() },
  },
});
const [invoices, seconds, parts] = [Number(values.invoices), Number(values.seconds), values.only.split(',')];
if (!(invoices >= 2_000 && seconds > 0 && seconds <= 30) || parts.some((part) => !PARTS.includes(part))) {
  console.error(`Usage: npm run bench -- [--invoices 2000…] [--seconds …30] [--only ${PARTS.join()}]`);
  process.exit(2);
}

process.once('SIGINT', () => clearStages().finally(() => process.exit(130)));

const memory = Math.round(totalmem() / 2 ** 30);
console.log(
  `${cpus().length} × ${cpus()[0].model}, ${memory} GB, Node ${process.version}; ${invoices} invoices`,
);
try {
  const data = await fillSqlite(invoices);
  const postgres = parts.includes('postgres') && POSTGRES_URL && (await copyToPostgres(data));
  const stage = await openStage(data, invoices);
  if (parts.includes('pages')) await measureFrontEnd(stage);
  if (parts.includes('rates')) await measureRates('SQLite', stage, seconds);
  if (parts.includes('growth')) {
    const few = Math.round(invoices / 10);
    await measureGrowth(await openStage(await fillSqlite(few), few), stage);
  }
  if (parts.includes('waits')) await measureWaits(stage);
  if (postgres) await measureRates('PostgreSQL', await openStage(postgres, invoices), seconds);
  else if (parts.includes('postgres')) console.log('\nPostgreSQL was left out: set TEST_POSTGRES_URL.');
} finally {
  await clearStages();
}
