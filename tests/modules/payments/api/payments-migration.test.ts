import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { readConfig } from '@platform/server/config';
import { copyDatabase } from '@platform/server/db/copy-database';
import { migrate } from '@platform/server/db/migrate';
import { openDatabase } from '@platform/server/db/open';
import { emptyStorage, ENGINE } from '@support/database';
import { readReleased } from '@support/released';

async function open(engine, prepare?) {
  const storage = await emptyStorage(engine);
  prepare?.(storage.env.DATA_DIR);
  const database = await openDatabase(readConfig(storage.env));
  onTestFinished(() => database.db.destroy().then(storage.remove));
  return database;
}

test('links kept as text become keys, and each paid payslip gets its payment', async () => {
  const stored = readReleased('0.1.0', 'sqlite');
  const source = await open('sqlite', (folder) => writeFileSync(join(folder, 'tramoia.sqlite'), stored));
  const target = await open(ENGINE);
  await migrate(target.db, ENGINE, '0920-pay-corrections');
  await copyDatabase(source, target);
  const run = async (query: string) => (await sql.raw(query).execute(target.db)).rows;

  const [{ id: invoice }] = await run(`select min(id) as id from invoices where status = 'issued'`);
  const [{ id: movement }] = await run(`select min(id) as id from bank_movements where status = 'pending'`);
  const reference = `N43-${movement}`;
  // The second and third were typed: the movement recorded only one payment.
  for (const [position, text] of [reference, reference, 'N43-99999'].entries())
    await run(
      `insert into invoices_payments values (${invoice}, ${position}, '2026-10-01', 100, 'transfer', '${text}')`,
    );
  await run(`insert into bank_movements_payments values (${movement}, 0, ${invoice}, 100)`);
  const [sent] = await run('select "parentId", "payrollId" from transfers_lines order by 1, 2');
  await run(`update transfers set status = 'paid', "paidOn" = '2026-10-02' where id = ${sent.parentId}`);
  await run(`update payrolls set status = 'paid', "paidOn" = '2026-10-02' where id = ${sent.payrollId}`);

  await migrate(target.db, ENGINE);
  expect(
    await run(
      `select "bankMovementId", "fromBank", reference from payments where "invoiceId" = ${invoice} order by id`,
    ),
  ).toEqual([
    { bankMovementId: movement, fromBank: 1, reference: null },
    { bankMovementId: null, fromBank: 0, reference },
    { bankMovementId: null, fromBank: 0, reference: 'N43-99999' },
  ]);
  expect(
    await run(
      `select "payrollId", date, "amountCents" from payments where "payrollId" is not null order by 1`,
    ),
  ).toEqual(
    await run(
      `select id as "payrollId", "paidOn" as date, "netCents" as "amountCents" from payrolls where status = 'paid' order by 1`,
    ),
  );
  expect(await run('select "transferId", "payrollId" from payments where "transferId" is not null')).toEqual([
    { transferId: sent.parentId, payrollId: sent.payrollId },
  ]);
});
