/** A cooperative's year through the API, beside the same year worked out on paper. Only `npm run year` runs it. */
import { execFileSync } from 'node:child_process';
import { beforeAll, expect, test } from 'vitest';
import { writeBackup } from '@platform/server/backup/write-backup';
import { readConfig } from '@platform/server/config';
import { useApp } from '@support/app';
import { faultsOf } from '@support/check';
import { xmlReader } from '@support/office';
import { readReturn } from '@support/tax-returns';
import { total, withoutZeros } from './model/arithmetic';
import { balancesOf, resultsByMonth } from './model/books';
import * as onPaper from './model/returns';
import { payOf, workOut } from './model/work-out';
import { live } from './office/live';
import { openOffice } from './office/open-office';
import { records190, records347 } from './office/returns';
import { accountsOf, keyOf, readPay } from './office/take-stock';
import { DIARY, MONTHS, QUARTERS, STATEMENT_MONTHS } from './story/diary';

const paper = workOut(DIARY);
const app = useApp({
  now: '2026-07-01T07:00:00Z',
  accounts: { admin: 'admin', editor: 'editor', partner: 'partner' },
});
let office;

beforeAll(async () => {
  office = await openOffice(app, { bank: paper.bank, bureauPayslip: paper.bureauPayslip });
  await live(office, DIARY);
  if (process.env.YEAR_BACKUP) await writeBackup(readConfig(app.env), process.env.YEAR_BACKUP);
}, 600_000);

const centsOf = (euros: string) => Math.round(Number(euros) * 100);

test.each(STATEMENT_MONTHS)('after %s the journal, bank, statements, debts and pay agree', (month) => {
  const { reconciliation, ...stock } = office.stock[month];
  expect(stock).toEqual(paper.stock[month]);
  const bankCents = paper.stock[month].accounts[572];
  expect(reconciliation).toMatchObject({
    bankCents,
    booksCents: bankCents,
    unmatchedCents: 0,
    notInBank: [],
  });
});

test.each(Object.keys(paper.returns))('form %s is filed with the right figures', (name) => {
  expect(withoutZeros(office.returns[name])).toEqual(withoutZeros(paper.returns[name]));
});

test('each transfer file sends what the bank then debits', () => {
  const sent = office.files.map(({ on, xml }) => [on, -total(xmlReader(xml)('InstdAmt'), centsOf)]);
  const debited = paper.bank.filter(({ text }) => text.startsWith('REMESA'));
  expect(sent).toEqual(debited.map(({ date, cents }) => [date, cents]));
});

test('after every correction and the final rates, each monthly payslip is right', async () => {
  for (const month of MONTHS) expect(await readPay(office, month), month).toEqual(payOf(paper, month));
});

test('each month has its own income and costs', async () => {
  const years = [await app.partner.read('/api/finances?year=2026'), await app.partner.read('/api/finances')];
  const results = years.flatMap(({ months }) => months.map(({ month, cents }) => [month, cents]));
  expect(withoutZeros(Object.fromEntries(results))).toEqual(resultsByMonth(paper));
});

test('no filed return has come to differ, and the next yearly ones are right so far', async () => {
  for (const [year, quarter] of QUARTERS.map((each) => each.split('-'))) {
    const returns = await app.partner.read(`/api/tax-returns?year=${year}&quarter=${quarter}`);
    expect(returns.filter(({ hasDifference }) => hasDifference)).toEqual([]);
  }
  const paidByJune = ({ day }) => day <= '2027-06-30';
  expect(paper.withheld.filter(paidByJune).every(({ declaredIn }) => declaredIn)).toBe(true);
  expect(records190(await readReturn(app, '190', '2027'))).toEqual(onPaper.records190(paper, 2027));
  expect(records347(await readReturn(app, '347', '2027'))).toEqual(onPaper.records347(paper, 2027));
});

test('Social Security was told in time, but for the two mistakes, and of whoever did not work', async () => {
  const movements = await app.partner.read('/api/registrations?_end=500&_sort=id&_order=asc');
  const named = (rows) => rows.map(({ kind, userId, date }) => `${kind} ${keyOf(office, userId)} ${date}`);
  expect(named(movements.filter(({ status }) => status === 'pending'))).toEqual([]);
  expect(named(movements.filter(({ isLate }) => isLate))).toEqual([
    ...['register dani 2026-11-06', 'deregister dani 2026-11-06'],
    ...['register iria 2027-05-01', 'deregister iria 2027-05-01'],
  ]);
  expect(named(movements.filter(({ kind }) => kind === 'annul'))).toEqual([
    'annul carla 2026-08-15',
    ...['annul uxia 2026-08-22', 'annul anton 2026-08-22', 'annul carla 2026-08-22'],
    // Both the registration and the deregistration had been made.
    ...['annul carla 2026-11-06', 'annul carla 2026-11-06', 'annul iria 2027-04-30', 'annul iria 2027-04-30'],
  ]);
});

test('nothing is left for the office to do', async () => {
  expect((await app.admin.read('/api/homepage')).tasks).toEqual([]);
});

test('the program’s own checks pass, and hledger reads the same balances from the journal', async () => {
  expect(await faultsOf(app.env, () => app.ctx().now)).toEqual({});
  const report = execFileSync('hledger', ['-f-', 'balance', '-N', '-O', 'csv'], {
    input: (await app.partner.get('/api/ledger/export?format=hledger')).bytes,
    env: { ...process.env, LC_ALL: 'C.UTF-8' },
  });
  const rows = [...String(report).matchAll(/"(\d+)","(-?[\d.]+) EUR"/g)];
  expect(accountsOf(rows.map(([, account, euros]) => [account, centsOf(euros)]))).toEqual(balancesOf(paper));
});
