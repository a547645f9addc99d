import { closeSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { openServices } from '@app/services';
import { readConfig } from '@platform/server/config';
import { startApp } from '@support/app';
import { faultsOf, findingsOf } from '@support/check';
import { ENGINE } from '@support/database';
import { dump, query } from '@support/dump';
import { addArtist, addProducer, approvePayslip, issueInvoice, line, openOffice } from '@support/office';

let app;
const PAYMENT = { date: '2026-10-02', amountCents: 21_00 };

/** Three invoices of 121.00, a purchase of 60.50 and a payslip of 164.61 net. Payments 1, 2 and 3 are theirs. */
beforeEach(async () => {
  app = await startApp({ accounts: { admin: 'admin' } });
  await openOffice(app);
  await app.admin.configure('verifactu', { mode: 'test', makerName: 'Exemplo', makerTaxId: 'B99999039' });
  const producer = await addProducer(app);
  for (let count = 0; count < 3; count += 1) await issueInvoice(app, producer, [line(100_00)]);
  await app.admin.act('invoices', 1, 'payments', PAYMENT);
  await app.admin.create('purchases', {
    supplierId: producer.id,
    supplierCode: 'S-1',
    date: '2026-10-01',
    concept: 'Furgoneta',
    lines: [line(50_00)],
  });
  await app.admin.act('purchases', 1, 'approve');
  await app.admin.act('purchases', 1, 'payments', PAYMENT);
  await approvePayslip(app, await addArtist(app));
  await app.admin.act('payrolls', 1, 'pay');
  await app.admin.upload('note.txt', 'ten bytes.');
});
afterEach(() => app.close());

const UNGUARD = {
  sqlite: [
    'pragma foreign_keys = off',
    ...['invoices', 'invoices_lines', 'verifactu_records'].flatMap((table) => [
      `drop trigger if exists ${table}_guard_update`,
      `drop trigger if exists ${table}_guard_delete`,
    ]),
  ],
  postgres: ['set session_replication_role = replica'],
};

const damage = (...statements: string[]) => query(app.env, [...UNGUARD[ENGINE], ...statements]);
const faults = () => faultsOf(app.env, app.services.clock);

test('the journal is compared with each document, even where it still balances', async () => {
  expect(await faults()).toEqual({});
  await damage(
    `delete from journal where source = 'invoices' and "sourceId" = 1`,
    `update journal set cents = cents * 2 where source = 'invoices' and "sourceId" = 2`,
    `update journal set "sourceId" = 9 where source = 'purchases'`,
    `delete from journal where source = 'payrolls' and purpose = 'withholding'`,
  );
  expect((await faults()).Journal).toEqual([
    'An entry of payrolls 1 is out of balance by €3.60',
    expect.stringMatching(/^invoices 1 .* has no entry$/),
    expect.stringMatching(/^invoices 2 .* customers on 2026-10-07 by €121.00; sales .* -€100.00/),
    expect.stringMatching(/^purchases 1 .* has no entry$/),
    'purchases 9 is gone, but its entry stands',
    expect.stringMatching(/^payrolls 1 .* withholding on 2026-10-01 by €3.60$/),
  ]);
});

test('it mends nothing, and still tells of an entry that a later start has posted', async () => {
  await damage(`delete from journal where source = 'payments' and "sourceId" = 1`);
  const before = await dump(app.env);
  expect(await faults()).toEqual({ Journal: ['payments 1 has no entry'] });
  expect(await dump(app.env)).toEqual(before);

  await (await openServices(readConfig(app.env), app.services.clock)).db.destroy();
  expect(
    (await findingsOf(app.env, app.services.clock)).find(({ name }) => name === 'Journal'),
  ).toMatchObject({
    faults: [],
    notes: ['Entries were missing, and the start at 2026-10-07T10:00:00.000Z posted them (1)'],
  });
});

test('a lost invoice shows in the numbers, the chain and the keys', async () => {
  await damage('delete from invoices where id = 2');
  expect(await faults()).toEqual({
    Database: expect.arrayContaining(['invoices_lines: 1 of its rows point at missing rows of invoices']),
    'Invoice numbers': ['The numbers before F2026-0003 are missing, from 2'],
    Journal: ['invoices 2 is gone, but its entry stands'],
    'VERI*FACTU chain': [expect.stringContaining('record 2')],
  });
});

test('a wrong counter, code or date, an altered record and a cut file are found', async () => {
  await damage(
    'update invoice_counters set "lastNumber" = 2',
    `update invoices set code = 'F2026-0009' where id = 1`,
    `update invoices set date = '2026-10-01' where id = 3`,
    `update verifactu_records set xml = replace(xml, '121.00', '12.10') where position = 2`,
    'update files set content = substr(content, 1, 4)',
  );
  expect(await faults()).toMatchObject({
    Database: ['File 1 holds 4 of its 10 bytes'],
    'Invoice numbers': [
      'F2026-0009 is not the code of number 1 of its series and year',
      'F2026-0003 is dated before F2026-0002',
      'The counter of F2026- stands at 2, and its last invoice is number 3',
    ],
    'VERI*FACTU chain': [1, 2, 3].map((position) => expect.stringContaining(`record ${position}`)),
  });
});

test('a payment that is lost or doubled, and amounts that do not add up, are found', async () => {
  await damage(
    'delete from payments where id in (1, 2)',
    `insert into payments ("payrollId", date, "amountCents", method) values (1, '2026-10-07', 16461, 'other')`,
    'delete from invoices_lines where "parentId" = 2',
    'update invoices set "totalCents" = 100 where id = 3',
  );
  expect(await faults()).toMatchObject({
    'Invoice amounts': [
      'F2026-0002 has lost or gained lines',
      'F2026-0003 has a total that is not its base plus VAT less withholding',
      'F2026-0001 has payments that do not add up to what it shows as paid',
      'F2026-0003 shows a balance that its total, correctives and payments do not give',
    ],
    'Payments of purchases': [expect.stringMatching(/^Purchase 1 /)],
    'Payments of payslips': [expect.stringMatching(/^Payslip 1 .* is paid, and has 2 payments$/)],
  });
});

test('numbering may go on from an invoice that was issued elsewhere', async () => {
  const recorded = { code: 'F2026-0040', date: '2026-10-07', producerId: 1, concept: 'Antes' };
  await app.admin.create('invoices/issued-elsewhere', { ...recorded, taxBaseCents: 10_00, vatRate: 21 });
  expect((await issueInvoice(app, { id: 1 }, [line(10_00)])).code).toBe('F2026-0041');
  expect(await faults()).toEqual({});
});

test('damage that breaks one check leaves the others to run, and another version is refused', async () => {
  if (ENGINE === 'sqlite') {
    const [, [{ rootpage }], [{ page_size: size }]] = await query(app.env, [
      'pragma wal_checkpoint(truncate)',
      `select rootpage from sqlite_schema where name = 'invoice_counters'`,
      'pragma page_size',
    ]);
    const file = openSync(join(app.env.DATA_DIR, 'tramoia.sqlite'), 'r+');
    writeSync(file, Buffer.alloc(size, 0xff), 0, size, (rootpage - 1) * size);
    closeSync(file);
  } else
    await damage(
      'drop table invoice_counters',
      `update pg_index set indisvalid = false where indexrelid = 'invoices_code_unique'::regclass`,
    );
  expect(await faults()).toEqual({
    Database: expect.any(Array),
    'Invoice numbers': [expect.stringContaining('It could not finish')],
  });

  await damage(`insert into kysely_migration values ('9999-future', '')`);
  await expect(faults()).rejects.toThrow('newer Tramoia');
  await damage(`delete from kysely_migration where name >= '1400'`);
  await expect(faults()).rejects.toThrow('has not been migrated');
});
