import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { allResources } from '@platform/domain/registry';
import { behaviourOf } from '@platform/server/crud/behaviour';
import { migrate } from '@platform/server/db/migrate';
import { useApp } from '@support/app';

const app = useApp();

const TYPES = {
  integer: /^(integer|int4)$/,
  reference: /^(integer|int4)$/,
  file: /^(integer|int4)$/,
  money: /^(integer|int8)$/,
  boolean: /^(integer|int2)$/,
  decimal: /^(real|float8)$/,
  percent: /^(real|float8)$/,
};

const stored = (fields) =>
  Object.entries(fields).filter(([, field]) => !field.computed && field.kind !== 'rows');

let introspected;

async function expectTable(name: string, fields, others: string[]) {
  introspected ??= await app.services.db.introspection.getTables();
  const table = introspected.find((each) => each.name === name);
  expect(table?.columns.map((column) => column.name).sort(), name).toEqual(
    [...stored(fields).map(([field]) => field), ...others].sort(),
  );
  if (table.isView) return;
  for (const [field, { kind }] of stored(fields)) {
    const { dataType } = table.columns.find((column) => column.name === field);
    expect(dataType.toLowerCase(), `${name}.${field}`).toMatch(TYPES[kind] ?? /^text$/);
  }
}

describe.each(allResources())('$name', (resource) => {
  test('is migrated to the columns that it declares', async () => {
    const table = resource.name.replaceAll('-', '_');
    const sortKeys = stored(resource.fields).flatMap(([name, { kind }]) =>
      kind === 'text' ? `${name}Key` : [],
    );
    await expectTable(table, resource.fields, [
      'id',
      'version',
      'createdAt',
      'updatedAt',
      'label',
      'labelKey',
      'searchText',
      ...sortKeys,
    ]);
    for (const [name, field] of Object.entries(resource.fields)) {
      if (field.kind === 'rows' && !field.computed)
        await expectTable(`${table}_${name}`, field.fields, ['parentId', 'position']);
    }
  });

  test('has a handler for each action, download and view that it declares', () => {
    const behaviour = behaviourOf(resource);
    const names = (part) => Object.keys(part ?? {}).sort();
    expect(names(behaviour.actions)).toEqual(names(resource.actions));
    expect(names(behaviour.downloads)).toEqual(names(resource.downloads));
    expect(names(behaviour.views)).toEqual([...(resource.views ?? [])].sort());
  });
});

test('the database syncs every commit to disk and enforces foreign keys', async () => {
  const { db, engine } = app.services;
  if (engine === 'sqlite') {
    const pragma = async (name: string) => (await sql`pragma ${sql.raw(name)}`.execute(db)).rows[0][name];
    expect([await pragma('synchronous'), await pragma('journal_mode')]).toEqual([2, 'wal']);
  }
  await expect(
    db.insertInto('credentials').values({ userId: 999, passwordHash: 'x' }).execute(),
  ).rejects.toThrow(/foreign key/i);
});

test('a database from a newer version is refused', async () => {
  const { db, engine } = app.services;
  await sql`insert into kysely_migration values ('9999-future', '2099-01-01T00:00:00.000Z')`.execute(db);
  await expect(migrate(db, engine)).rejects.toThrow('written by a newer Tramoia');
});
