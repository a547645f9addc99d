import { expect, test } from 'vitest';
import { clientOf } from '@support/client';
import { NEEDS_POSTGRES, POSTGRES_URL } from '@support/database';
import { queryPostgres } from '@support/dump';
import { adminOf, furnish, scratch, serve } from '@support/installation';

const JOBS = 6;
const YESTERDAY = new Date(Date.now() - 86_400_000).toISOString().slice(0, 10);

/** What a request may hear when another got there first. A substitution deletes the draft contract of whoever leaves. */
const TOO_LATE =
  /^(action_not_available|step_applies_to_none|figures_outdated|validation_failed|not_found|booking_\w+)$/;

test('two instances confirm, substitute, issue, settle and pay the same jobs without a deadlock', async ({
  skip,
}) => {
  skip(!POSTGRES_URL, NEEDS_POSTGRES);
  const env = await scratch('postgres');
  const { producerId } = (await furnish(env)).invoice();
  const servers = await Promise.all([serve(env), serve(env)]);
  const { token } = await adminOf(servers[0]);
  const admins = servers.map(({ url }) => clientOf(url, token));
  const [admin] = admins;

  const people = [];
  for (const name of ['Ana', 'Brais', 'Carla', 'Dani'])
    people.push((await admin.post('/api/users', { name, contributionGroup: '3', irpfRate: 2 })).body.id);
  const [ana, brais, carla, dani] = people;
  const members = people.map((userId) => ({ userId }));
  const project = (await admin.post('/api/projects', { name: 'Trío', members })).body;
  const ids = [];
  for (let index = 0; index < JOBS; index += 1) {
    // In opposite orders, so that two jobs reach the same people from opposite ends.
    const lineup = (index % 2 ? [ana, brais, carla] : [carla, brais, ana]).map((userId) => ({ userId }));
    const job = { date: YESTERDAY, projectId: project.id, producerId, chargeCents: 1_000_00, lineup };
    ids.push((await admin.post('/api/bookings', job)).body.id);
  }

  const refusals = new Set();
  async function post(client, path: string, body?) {
    const answer = await client.post(`/api/${path}`, body);
    if (answer.status >= 300) refusals.add(answer.body.errorCode);
  }
  async function onEach(client, resource: string, bookingId: number, verb: string, body?) {
    for (const { id } of (await client.get(`/api/${resource}?bookingId=${bookingId}`)).body)
      await post(client, `${resource}/${id}/${verb}`, body);
  }
  const step = (client, name: string, id: number) =>
    post(client, 'bookings/steps', { step: name, bookingIds: [id] });
  // These start from the booking, from its invoice and from its settlement.
  const errands = [
    (client, id) => post(client, `bookings/${id}/substitute`, { outId: carla, inId: dani }),
    (client, id) => onEach(client, 'contracts', id, 'register', { registeredOn: YESTERDAY }),
    (client, id) => onEach(client, 'invoices', id, 'issue'),
    async (client, id) => {
      await step(client, 'settle', id);
      for (const verb of ['recalculate', 'approve', 'pay']) await onEach(client, 'settlements', id, verb);
    },
  ];
  async function work(client, id) {
    await post(client, `bookings/${id}/confirm`);
    await Promise.all(errands.map((errand) => errand(client, id)));
  }
  await Promise.all(ids.flatMap((id) => admins.map((client) => work(client, id))));
  // A settlement that a substitution overtook is still a draft.
  for (const id of ids) await errands[3](admin, id);

  expect([...refusals].filter((code) => !TOO_LATE.test(code))).toEqual([]);
  const all = async (path: string) => (await admin.get(`/api/${path}&_end=100`)).body;
  expect((await all('invoices?_sort=number')).map(({ number }) => number)).toEqual([1, 2, 3, 4, 5, 6]);
  expect((await all('settlements?_sort=bookingId')).map(({ status }) => status)).toEqual(
    Array(JOBS).fill('paid'),
  );
  expect((await all('payrolls?_sort=id')).map(({ status }) => status)).toEqual(Array(3 * JOBS).fill('paid'));

  // A connection reports its figures as it closes.
  await Promise.all(servers.map((server) => server.stop()));
  const [[{ deadlocks }]] = await queryPostgres(
    env.DATABASE_URL,
    'select deadlocks from pg_stat_database where datname = current_database()',
  );
  expect(deadlocks).toBe(0);
});
