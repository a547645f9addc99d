/** Every column of every list, on the sample organisation: asked for alone, and sorted by. */
import { sql } from 'kysely';
import { beforeAll, describe, expect, test } from 'vitest';
import { seedDemo } from '@app/seed-demo';
import { allResources, resourceNamed } from '@platform/domain/registry';
import { openSession } from '@platform/server/auth/sessions';
import { useApp } from '@support/app';

const app = useApp({ accounts: {} });
const accounts = {};

beforeAll(async () => {
  await seedDemo(app.services);
  const users = await app.services.db.selectFrom('users').select(['id', 'username']).execute();
  for (const { id, username } of users.filter((user) => ['admin', 'editor', 'user'].includes(user.username)))
    accounts[username] = app.withToken(await openSession(app.ctx(), id));
}, 120_000);

const LARGE = allResources().filter(({ large }) => large);
const pick = (record, names) => Object.fromEntries(names.map((name) => [name, record[name]]));

const sortableColumns = ({ fields }) =>
  Object.entries(fields).filter(
    ([, { kind, computed, internal }]) =>
      !computed && !internal && !['rows', 'json', 'markdown'].includes(kind),
  );

describe('_fields', () => {
  test.each(['admin', 'editor', 'user'])(
    'gives %s what the whole record holds, and nothing else',
    async (who) => {
      let compared = 0;
      for (const { name, fields, large } of allResources()) {
        const { status, body: whole } = await accounts[who].get(`/api/${name}?_end=40`);
        if (status === 403 || whole.length === 0) continue;
        const readable = Object.keys(fields).filter((field) => field in whole[0]);
        const alone = readable.filter((field) => large || fields[field].computed);
        for (const names of [[...readable, 'labels', 'version', 'label'], ...alone.map((field) => [field])]) {
          const chosen = await accounts[who].read(`/api/${name}?_end=40&_fields=${names}`);
          const withLabels = names.includes('labels');
          const comparable = (records) =>
            withLabels ? records : JSON.parse(JSON.stringify(records, noLabels));
          expect(chosen, `${name}: ${names}`).toEqual(
            comparable(whole.map((record) => pick(record, ['id', ...names]))),
          );
          compared += 1;
        }
      }
      expect(compared).toBeGreaterThan(150);
    },
  );
  const noLabels = (key, value) => (key === 'labels' ? undefined : value);

  test('keeps the total, and names only the references that were asked for', async () => {
    const whole = await accounts.admin.get('/api/invoices?_end=1&status=paid');
    const { body, headers } = await accounts.admin.get(
      '/api/invoices?_end=1&status=paid&_fields=producerId,labels',
    );
    const [{ id, producerId, labels }] = whole.body;
    expect(body).toEqual([{ id, producerId, labels: { producerId: labels.producerId } }]);
    expect(headers['x-total-count']).toBe(whole.headers['x-total-count']);
  });

  test.each([
    'invoices?_fields=code,nothing',
    'invoices?_fields=',
    'invoices?_fields=searchText',
    'invoices?_fields=constructor',
    'invoices?_fields=lines.description',
    'invoices?_fields=code&_fields=date',
    'invoices/totals?_fields=code',
    'invoices/export?format=csv&_fields=code',
  ])('refuses %s', async (path) => {
    const { status, body } = await accounts.admin.get(`/api/${path}`);
    expect([status, Object.keys(body.errors)]).toEqual([400, ['_fields']]);
  });

  test('refuses a field that the reader may not see', async () => {
    const { status, body } = await accounts.editor.get('/api/users?_fields=iban');
    expect([status, body.errors]).toEqual([400, { _fields: 'unknown_field' }]);
  });
});

describe.each(LARGE)('the list of $name', (resource) => {
  test('has an index for each column that it offers', async () => {
    const query =
      app.services.engine === 'sqlite'
        ? sql`select name from sqlite_schema where type = 'index'`
        : sql`select indexname as name from pg_indexes`;
    const indexes = (await query.execute(app.services.db)).rows.map(({ name }) => name);
    const needed = sortableColumns(resource)
      .filter(([name, { to }]) => name !== resource.sort.replace('-', '') && to !== resource.name)
      .flatMap(([name, { kind, to }]) => [
        `${resource.name}_${name}${kind === 'text' ? 'Key' : ''}_sort`,
        ...(to ? [`${resourceNamed(to).name}_labelKey_id_index`] : []),
      ]);
    expect(needed.filter((name) => !indexes.includes(name))).toEqual([]);
  });

  // With a second key the database sorts the rows itself, in one plain query. With one, the indexes are used.
  test.each(['admin', 'user'])('pages for %s in the order that sorting its rows gives', async (who) => {
    const idsOf = async (query) =>
      (await accounts[who].read(`/api/${resource.name}?_fields=id&${query}`)).map(({ id }) => id);
    for (const [name] of sortableColumns(resource)) {
      for (const order of ['asc', 'desc']) {
        const expected = await idsOf(`_sort=${name},id&_order=${order},${order}`);
        const size = Math.ceil(expected.length / 3);
        const paged = [];
        for (const start of [0, size, 2 * size])
          paged.push(...(await idsOf(`_sort=${name}&_order=${order}&_start=${start}&_end=${start + size}`)));
        expect(paged, `${name} ${order}`).toEqual(expected);
        expect(paged.length).toBeGreaterThan(0);
      }
    }
  });
});

test('names sort as in a dictionary, with namesakes apart and empty values last in both directions', async () => {
  const { admin } = accounts;
  const [{ id: projectId }] = await admin.read('/api/projects?_end=1');
  const venues = [];
  for (const name of ['Ñora', 'Ágora', 'nube', 'Ágora'])
    venues.push((await admin.create('contacts', { name })).id);
  const ids = [];
  for (const venueId of [null, venues[3], venues[0], venues[1], venues[2], venues[3], null])
    ids.push((await admin.create('bookings', { projectId, venueId, date: '2031-01-01' })).id);
  const positions = async (query) =>
    (await admin.read(`/api/bookings?_sort=venueId&${query}`))
      .map(({ id }) => ids.indexOf(id))
      .filter((at) => at >= 0);
  // Among all the bookings, and among so few that they are sorted.
  for (const filter of ['', '&date=2031-01-01']) {
    expect(await positions(`_order=asc${filter}`)).toEqual([3, 1, 5, 4, 2, 0, 6]);
    expect(await positions(`_order=desc${filter}`)).toEqual([2, 4, 5, 1, 3, 6, 0]);
  }
});
