/** Sends every route of the OpenAPI document what it does not expect. Whatever it answers, it must not be a 5xx. */
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { seedDemo } from '@app/seed-demo';
import { users } from '@modules/users/resource';
import { openSession } from '@platform/server/auth/sessions';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { startApp } from '@support/app';
import { bodiesFor, oddText, queriesFor, RAW_BODIES } from '@support/odd-input';

const SEED = Number(process.env.FUZZ_SEED ?? 6);
const RUNS = Number(process.env.FUZZ_RUNS ?? 8);

let app, operations, accounts;
let lastError;
const statuses = [];

beforeAll(async () => {
  app = await startApp({ accounts: {} });
  await seedDemo(app.services);
  app.api.log.level = 'silent';
  app.api.addHook('onError', async (request, reply, error) => void (lastError = error.stack));
  const tokenOf = async (username: string) =>
    openSession(app.ctx(), (await getRowsUnchecked(app.ctx(), users, { username }))[0].id);
  accounts = {
    superadmin: app.withToken(await tokenOf('superadmin')),
    user: app.withToken(await tokenOf('user')),
  };
  const { paths } = await app.guest.read('/api/openapi.json');
  operations = Object.entries(paths)
    .flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => ({
        ...operation,
        path,
        method: method.toUpperCase(),
      })),
    )
    // What deletes goes last, so that the others find records to work on.
    .sort((a, b) => Number(a.method === 'DELETE') - Number(b.method === 'DELETE'));
});
afterAll(() => app.close());

const knownRecords = new Map();

/** The records of the route's resource, so that most requests get past the 404 and the required fields. */
async function recordsFor(path: string) {
  const base = path.split('/').slice(0, 3).join('/');
  if (!knownRecords.has(base)) {
    const { body } = await accounts.superadmin.get(base);
    knownRecords.set(base, Array.isArray(body) && body[0]?.id ? body : [{ id: 1 }]);
  }
  return knownRecords.get(base);
}

function requestsFor({ path, method, parameters = [], requestBody }, records) {
  const oddPart = fc.option(
    oddText.map((text) => text.slice(0, 90)),
    { freq: 2 },
  );
  return fc.constantFrom(...records).chain((record) =>
    fc.record({
      // Logging out would end the session that the other requests use.
      as: path.endsWith('/logout')
        ? fc.constant('guest')
        : fc.constantFrom('superadmin', 'superadmin', 'user'),
      path: fc
        .tuple(fc.nat(4), oddPart)
        .map(([dice, odd]) =>
          path.replace(
            /{.*?}/g,
            dice === 0 && odd ? encodeURIComponent(odd.toWellFormed()) : String(record.id),
          ),
        ),
      query: queriesFor(parameters, method === 'GET' ? Object.keys(record) : []),
      body:
        method === 'GET'
          ? fc.constant(undefined)
          : bodiesFor(Object.values(requestBody?.content ?? {})[0]?.schema, record),
    }),
  );
}

async function faultIn(method: string, { as, path, query = '', body, type = 'application/json' }) {
  const headers = body === undefined ? {} : { 'content-type': type };
  const { status } = await (accounts[as] ?? app.guest).call(method, `${path}?${query}`, body, headers);
  statuses.push(`${method} ${status}`);
  const request = `${as} ${method} ${path}?${query.slice(0, 200)} ${body?.slice(0, 400) ?? ''}`;
  return status >= 500 ? [`${status} for ${request}\n${lastError?.slice(0, 500)}`] : [];
}

test('the document lists the routes', () => {
  expect(operations.length).toBeGreaterThan(250);
  expect(operations.filter(({ summary }) => !summary).map(({ path }) => path)).toEqual([]);
});

test('no body that is malformed, huge or deeply nested gets a 500', async () => {
  const faults = [];
  for (const { method, path } of operations.filter((operation) => operation.method !== 'GET')) {
    const as = path.endsWith('/logout') ? 'guest' : 'superadmin';
    // No such record: a delete ignores its body.
    const id = method === 'DELETE' ? 999_999 : (await recordsFor(path))[0].id;
    for (const [type, body] of RAW_BODIES)
      faults.push(...(await faultIn(method, { as, path: path.replace(/{.*?}/g, id), body, type })));
  }
  expect(faults).toEqual([]);
}, 300_000);

test('no wrong type, huge value or odd character gets a 500', async () => {
  const faults = [];
  for (const [index, operation] of operations.entries()) {
    const requests = requestsFor(operation, await recordsFor(operation.path));
    for (const request of fc.sample(requests, { seed: SEED + index, numRuns: RUNS }))
      faults.push(...(await faultIn(operation.method, request)));
  }
  expect(faults).toEqual([]);
  // The test is worth something only while plenty of requests get past the session and the validation.
  for (const reached of ['GET 200', 'POST 200', 'POST 201', 'PATCH 200', 'POST 409'])
    expect(statuses.filter((status) => status === reached).length, reached).toBeGreaterThan(RUNS);
}, 600_000);
