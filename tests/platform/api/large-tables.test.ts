import fc from 'fast-check';
import { sql } from 'kysely';
import { beforeAll, expect, test } from 'vitest';
import { allResources } from '@platform/domain/registry';
import { openDatabase, using } from '@platform/server/db/open';
import { useApp } from '@support/app';

const app = useApp();

const WORDS = ['gaita', 'ga', 'fol', '50%', 'a_b', '"si"', 'near', 'or', 'x*', 'día', 'o\\n', '🎺🎺🎺'];
const names = fc
  .sample(fc.subarray(WORDS, { minLength: 1 }), { seed: 6, numRuns: 60 })
  .map((words) => words.join(' '));
const totalOf = async (account, query = '') =>
  Number((await account.get(`/api/contacts?_end=1&${query}`)).headers['x-total-count']);

beforeAll(() => Promise.all(names.map((name) => app.admin.create('contacts', { name }))));

test('search finds the rows that hold every word, whether it scans or uses the index', async () => {
  // The owner's name is searched too.
  const all = await app.admin.read('/api/contacts?_sort=id');
  const part = fc
    .tuple(fc.constantFrom(...WORDS), fc.nat(2))
    .map(([word, from]) => [...word].slice(from).join('') || word);
  await fc.assert(
    fc.asyncProperty(
      fc.array(part, { minLength: 1, maxLength: 3 }),
      fc.constantFrom(1, 100),
      async (terms, size) => {
        const expected = all.filter(({ name }) =>
          terms.every((term) => `${name} admin`.replace('í', 'i').includes(term.replace('í', 'i'))),
        );
        const { body, headers } = await app.admin.get(
          `/api/contacts?_sort=id&_end=${size}&q=${encodeURIComponent(terms.join(' '))}`,
        );
        expect(body).toEqual(expected.slice(0, size));
        expect(Number(headers['x-total-count'])).toBe(expected.length);
      },
    ),
    { seed: 6, numRuns: 80 },
  );
});

test('the index follows changes and deletions', async () => {
  const { id } = await app.admin.create('contacts', { name: 'Zanfona' });
  await app.admin.update('contacts', id, { name: 'Pandeireta' });
  expect([await totalOf(app.admin, 'q=zanfona'), await totalOf(app.admin, 'q=pandeir')]).toEqual([0, 1]);
  await app.admin.delete(`/api/contacts/${id}`);
  expect(await totalOf(app.admin, 'q=pandeir')).toBe(0);
});

test('every table that search takes for indexed is so', async () => {
  const query =
    app.services.engine === 'sqlite'
      ? sql`select name from pragma_table_list where type = 'virtual' order by 1`
      : sql`select indexname as name from pg_indexes where indexdef like '%gin_trgm_ops%' order by 1`;
  const { rows } = await query.execute(app.services.db);
  expect(rows.map(({ name }) => name)).toEqual(
    allResources()
      .flatMap(({ name, large }) => (large ? `${name}_search` : []))
      .sort(),
  );
});

test("a remembered total is never another account's, nor older than another connection's write", async () => {
  await app.user.create('contacts', { name: 'Meu' });
  const totals = async () => [await totalOf(app.admin), await totalOf(app.user), await totalOf(app.user2)];
  expect([await totals(), await totals()]).toEqual([
    [61, 1, 0],
    [61, 1, 0],
  ]);
  await using(await openDatabase(app.services.config), ({ db }) =>
    sql`update contacts set "ownerId" = ${app.user2.id} where name = 'Meu'`.execute(db),
  );
  expect(await totals()).toEqual([61, 0, 1]);
});
