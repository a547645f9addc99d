import { execFileSync } from 'node:child_process';
import { beforeAll, expect, test } from 'vitest';
import { seedDemo } from '@app/seed-demo';
import { openSession } from '@platform/server/auth/sessions';
import { useApp } from '@support/app';

const app = useApp({ accounts: {} });
let admin;
const exported = async (format: string) =>
  String((await admin.get(`/api/ledger/export?format=${format}`)).bytes);

beforeAll(async () => {
  await seedDemo(app.services);
  const { id } = await app.services.db
    .selectFrom('users')
    .select('id')
    .where('username', '=', 'admin')
    .executeTakeFirst();
  admin = app.withToken(await openSession(app.ctx(), id));
});

const cents = (text: string) => Math.round(Number(text) * 100);

function addUp(pairs) {
  const sums = {};
  for (const [account, amount] of pairs) sums[account] = (sums[account] ?? 0) + amount;
  return Object.fromEntries(Object.entries(sums).filter(([, amount]) => amount));
}

const ours = async (digits = 0) =>
  addUp(
    (await admin.read('/api/ledger/balances')).map((row) => [
      row.account.padEnd(digits, '0'),
      row.debitCents - row.creditCents,
    ]),
  );

test('hledger reads the demo’s journal and gives the same balances', async () => {
  const report = execFileSync('hledger', ['-f-', 'balance', '-N', '-O', 'csv'], {
    input: await exported('hledger'),
    env: { ...process.env, LC_ALL: 'C.UTF-8' },
  });
  const theirs = [...String(report).matchAll(/"(\d+)","(-?[\d.]+) EUR"/g)].map(([, account, amount]) => [
    account,
    cents(amount),
  ]);
  expect(theirs.length).toBeGreaterThan(15);
  expect(addUp(theirs)).toEqual(await ours());
});

test('the A3 and ContaPlus files hold the same balances at their positions', async () => {
  const a3 = (await exported('a3')).split('\r\n').slice(0, -1);
  expect(new Set(a3.map((row) => `${row.length} ${row.slice(0, 6)} ${row[14]} ${row.slice(508)}`))).toEqual(
    new Set(['510 500001 0 EN']),
  );
  expect(a3.map((row) => row[68]).join('')).toMatch(/^(IM*U)+$/);
  expect(
    addUp(
      a3.map((row) => [row.slice(15, 27).trim(), cents(row.slice(99, 113)) * (row[57] === 'D' ? 1 : -1)]),
    ),
  ).toEqual(await ours(8));
  const contaPlus = (await exported('contaplus')).split('\r\n').slice(0, -1);
  expect(new Set(contaPlus.map((row) => `${Buffer.byteLength(row)} ${row[237]}`))).toEqual(
    new Set(['287 2']),
  );
  expect(
    addUp(
      contaPlus.map((row) => [
        row.slice(14, 26).trim(),
        cents(row.slice(238, 254)) - cents(row.slice(254, 270)),
      ]),
    ),
  ).toEqual(await ours(8));
});
