import { expect, test } from 'vitest';
import { forgetExpired } from '@platform/server/auth/forget-expired';
import { useApp } from '@support/app';

const app = useApp();

const post = (account, key: string, body, url = '/api/contacts') =>
  account.call('POST', url, body, { 'idempotency-key': key });
const named = (name: string) => app.admin.read(`/api/contacts?name=${name}`);

test('a request sent five times at once, and again later, creates one record', async () => {
  const answers = await Promise.all([1, 2, 3, 4, 5].map(() => post(app.admin, 'twin', { name: 'Twin' })));
  answers.push(await post(app.admin, 'twin', { name: 'Twin' }));
  const stored = await named('Twin');
  expect(stored).toHaveLength(1);
  for (const answer of answers) expect(answer).toMatchObject({ status: 201, body: stored[0] });
});

test('a refused request leaves its key free', async () => {
  expect((await post(app.admin, 'mended', { name: 'Mended', email: 'nope' })).status).toBe(400);
  expect((await post(app.admin, 'mended', { name: 'Mended' })).status).toBe(201);
});

test('a key cannot be used for other values or another address', async () => {
  await post(app.admin, 'used', { name: 'First' });
  for (const answer of [
    await post(app.admin, 'used', { name: 'Second' }),
    await post(app.admin, 'used', { name: 'First' }, '/api/projects'),
  ])
    expect(answer).toMatchObject({ status: 409, body: { errorCode: 'already_saved' } });
  expect(await named('Second')).toEqual([]);
});

test("one account's key never answers another's record", async () => {
  const first = await post(app.user, 'shared', { name: 'Mine' });
  const second = await post(app.user2, 'shared', { name: 'Mine' });
  expect([first.body.ownerId, second.body.ownerId]).toEqual([app.user.id, app.user2.id]);
});

test('an action runs once for its key', async () => {
  const contract = await app.admin.create('contracts', {
    professionalId: app.user.id,
    startDate: '2026-10-20',
    contractType: 'artistic',
  });
  const register = (key: string) =>
    post(app.admin, key, { registeredOn: '2026-10-07' }, `/api/contracts/${contract.id}/register`);
  expect([(await register('a')).body.version, (await register('a')).body.version]).toEqual([2, 2]);
  expect((await register('b')).status).toBe(409);
});

test('a malformed key is refused', async () => {
  const { status, body } = await post(app.admin, 'k'.repeat(201), { name: 'Long' });
  expect([status, body.errors]).toEqual([400, { 'idempotency-key': 'invalid_value' }]);
});

test('keys are forgotten after a day', async () => {
  await post(app.admin, 'old', { name: 'Old' });
  app.advance(86_400_000);
  await forgetExpired(app.ctx());
  await post(app.admin, 'old', { name: 'Old' });
  expect(await named('Old')).toHaveLength(2);
});
