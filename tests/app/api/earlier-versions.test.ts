import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { openServices } from '@app/services';
import { allResources } from '@platform/domain/registry';
import { readConfig } from '@platform/server/config';
import { startApp } from '@support/app';
import { faultsOf } from '@support/check';
import { emptyStorage } from '@support/database';
import { dump, dumpFile } from '@support/dump';
import { installReleased, readReleased, releasesWith } from '@support/released';

/** Both became rows of `payments`, as the next test and payments-migration.test.ts check. */
const MOVED_TABLES = ['invoices_payments', 'bank_movements_payments'];

const total = (rows, column) => rows.reduce((cents, row) => cents + row[column], 0);

describe.each(releasesWith('sqlite'))('the database of %s', (release) => {
  let storage, env, now, app, written, opened, admin;

  beforeAll(async () => {
    storage = await emptyStorage();
    const file = join(storage.env.DATA_DIR, 'fixture');
    writeFileSync(file, readReleased(release, 'sqlite'));
    written = dumpFile(file);
    now = written.audit
      .map(({ at }) => at)
      .sort()
      .at(-1);
    env = await installReleased(release, storage.env);
    app = await startApp({ now, env, accounts: {} });
    opened = await dump(storage.env);
    const { body } = await app.guest.post('/auth/sessions/login', {
      user: 'superadmin',
      password: 'tramoia-demo',
    });
    admin = app.withToken(body.accessToken);
  });
  afterAll(async () => {
    await app?.close();
    await storage.remove();
  });

  // A migration that renames or reshapes something must say here where its values went.
  test('keeps every value of every row through the migrations', () => {
    expect(written.invoices.length).toBeGreaterThan(10);
    for (const [table, rows] of Object.entries(written)) {
      if (MOVED_TABLES.includes(table)) continue;
      const columns = Object.keys(rows[0] ?? {});
      const valuesOf = (row) => JSON.stringify(columns.map((column) => row[column]));
      const kept = new Set(opened[table].map(valuesOf));
      expect(
        rows.map(valuesOf).filter((values) => !kept.has(values)),
        table,
      ).toEqual([]);
    }
  });

  test('keeps the payments of every invoice and movement, in their order', async () => {
    expect((written.payments ?? written.invoices_payments).length).toBeGreaterThan(5);
    // From 0.2.0 on they are rows of their own, which the last test has compared.
    if (written.payments) return;
    for (const name of ['invoices', 'bank-movements']) {
      for (const { id, payments } of await admin.read(`/api/${name}`)) {
        const stored = written[`${name.replace('-', '_')}_payments`]
          .filter(({ parentId }) => parentId === id)
          .sort((a, b) => a.position - b.position);
        expect(payments).toMatchObject(
          stored.map((row) =>
            Object.fromEntries(
              Object.entries(row).filter(([column]) => !['parentId', 'position'].includes(column)),
            ),
          ),
        );
      }
    }
  });

  test('passes `tramoia check`, with books that hold what its documents say', async () => {
    expect(await faultsOf(env, () => new Date(now))).toEqual({});
    const balances = await admin.read('/api/ledger/balances');
    const balanceOf = (start: string) => {
      const rows = balances.filter(({ account }) => account.startsWith(start));
      return total(rows, 'debitCents') - total(rows, 'creditCents');
    };
    const issued = written.invoices.filter(({ status }) => status !== 'draft');
    const received = written.invoices_payments ?? written.payments.filter(({ invoiceId }) => invoiceId);
    expect(balanceOf('')).toBe(0);
    expect(balanceOf('705')).toBe(-total(issued, 'taxBaseCents'));
    expect(balanceOf('430')).toBe(total(issued, 'totalCents') - total(received, 'amountCents'));
    const inForce = written.payrolls.filter(({ status }) => ['approved', 'paid'].includes(status));
    expect(inForce.length).toBeGreaterThan(10);
    expect(balanceOf('642')).toBe(total(inForce, 'employerContributionsCents'));
  });

  test('opens its secrets, and changes nothing at a second start', async () => {
    expect((await admin.read('/api/backups')).key.lost).toEqual([]);
    const before = await dump(env);
    await (await openServices(readConfig(env), () => new Date(now))).db.destroy();
    expect(await dump(env)).toEqual(before);
  });

  test('answers every record through the API, with the values that were stored', async () => {
    for (const { name, fields } of allResources()) {
      const rows = written[name.replaceAll('-', '_')] ?? [];
      const records = await admin.read(`/api/${name}`);
      const plain = Object.keys(rows[0] ?? {}).filter((column) =>
        /text|date|money|choice/i.test(fields[column]?.kind),
      );
      for (const row of rows) {
        const stored = Object.fromEntries(['label', ...plain].map((column) => [column, row[column]]));
        expect(
          records.find(({ id }) => id === row.id),
          `${name} ${row.id}`,
        ).toMatchObject(stored);
      }
    }
  });

  test('gives back its files, finds and prints its invoices, and numbers on from them', async () => {
    const material = written.material.find(({ fileId }) => fileId);
    const { bytes } = await admin.get(`/api/material/${material.id}/files/${material.fileId}`);
    expect(`sha256:${createHash('sha256').update(bytes).digest('hex')}`).toBe(
      written.files.find(({ id }) => id === material.fileId).content,
    );

    const last = written.invoices
      .filter(({ number, correctsId }) => number && !correctsId)
      .sort((a, b) => a.date.localeCompare(b.date) || a.number - b.number)
      .at(-1);
    expect(await admin.read(`/api/invoices?q=${last.code}`)).toContainEqual(
      expect.objectContaining({ id: last.id }),
    );
    expect((await admin.get(`/api/invoices/${last.id}/pdf`)).status).toBe(200);
    app.setNow(`${last.date}T20:00:00Z`);
    const clerk = await app.addAccount({ username: 'clerk', role: 'admin' });
    const draft = await clerk.act('invoices', last.id, 'duplicate');
    expect((await clerk.act('invoices', draft.id, 'issue')).number).toBe(last.number + 1);
  });
});
