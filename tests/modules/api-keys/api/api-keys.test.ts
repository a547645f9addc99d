import { expect, test } from 'vitest';
import { PASSWORD, useApp } from '@support/app';

const KEYS = '/api/profile/api-keys';
const DAY = 86_400_000;
const app = useApp();
const outcome = ({ status, body }) => body?.errorCode ?? status;

const make = (owner, values = {}) =>
  owner.post(KEYS, { name: 'Nightly', currentPassword: PASSWORD, ...values });

async function keyOf(role: string, values = {}) {
  const owner = await app.addAccount({ role, language: 'gb' });
  const { body } = await make(owner, values);
  return { owner, made: body, script: app.withToken(body.key) };
}

test('a key is shown once, stored hashed, mailed about, and lists its last use', async () => {
  const { owner, made, script } = await keyOf('admin');
  expect(made.key).toMatch(/^tramoia_[\w-]{43}$/);
  expect(await owner.read(KEYS)).toEqual([
    {
      id: made.id,
      name: 'Nightly',
      readOnly: true,
      createdAt: '2026-10-07T10:00:00.000Z',
      expiresAt: '2027-01-05T10:00:00.000Z',
      expired: false,
      lastUsedAt: null,
    },
  ]);
  const stored = await app.services.db.selectFrom('api_keys').selectAll().execute();
  expect(JSON.stringify(stored)).not.toContain(made.key.slice(8));
  expect((await app.mailTo(owner.email)).map((mail) => mail.subject)).toEqual(['API key made']);

  app.setNow('2026-10-09T08:30:00Z');
  await script.read('/api/invoices');
  expect((await owner.read(KEYS))[0].lastUsedAt).toBe('2026-10-09T08:30:00.000Z');
});

test('making one needs the password, a name of its own and a life of at most a year', async () => {
  const { owner } = await keyOf('user');
  expect(outcome(await make(owner, { name: 'Other', currentPassword: 'not the one' }))).toBe(
    'wrong_password',
  );
  expect((await make(owner)).body.errors).toEqual({ name: 'key_name_taken' });
  expect((await make(owner, { name: ' ' })).body.errors).toEqual({ name: 'required' });
  expect((await make(owner, { name: 'Other', days: 367 })).body.errors).toEqual({ days: 'too_large' });
});

test('a read-only key writes through no route', async () => {
  const { script } = await keyOf('super_admin');
  const outcomes = new Set();
  for (const [path, methods] of Object.entries((await app.guest.read('/api/openapi.json')).paths))
    for (const [method, { security }] of Object.entries(methods))
      if (method !== 'get' && security.length > 0)
        outcomes.add(outcome(await script.call(method.toUpperCase(), path.replace(/{.*?}/g, '1'))));
  expect([...outcomes].sort()).toEqual(['not_with_key', 'read_only_key']);
});

test("a full key has its owner's rights as they are now, and the history names it", async () => {
  const { owner, script } = await keyOf('admin', { readOnly: false });
  const contact = await script.create('contacts', { name: 'Sala Nova' });
  const [entry] = await app.admin.read(`/api/contacts/${contact.id}/history`);
  expect(entry.actorName).toBe(`${owner.username} (API: Nightly)`);
  expect((await script.get('/api/admin/audit')).status).toBe(200);
  await app.superadmin.update('users', owner.id, { role: 'user' });
  expect((await script.get('/api/admin/audit')).status).toBe(403);
});

test('a key manages no key, password or second factor, directly or through another account', async () => {
  const { owner, made, script } = await keyOf('super_admin', { readOnly: false });
  const currentPassword = PASSWORD;
  const email = 'elsewhere@example.org';
  const answers = await Promise.all([
    script.get(KEYS),
    make(script, { name: 'Another' }),
    script.delete(`${KEYS}/${made.id}`),
    script.patch('/api/profile/change_password', { currentPassword, password: 'another quiet door' }),
    script.put(`/api/profile/${owner.id}`, { currentPassword, email }),
    script.delete('/api/profile/sessions'),
    script.post('/api/profile/second-factor', { currentPassword }),
    script.post(`/api/users/${app.user.id}/second-factor/reset`, { currentPassword }),
    script.patch('/api/settings/second-factors', { admins: false }),
    script.post(`/api/users/${app.user.id}/restore-password`),
    script.patch(`/api/users/${app.user.id}`, { email }),
    script.patch(`/api/users/${app.user.id}`, { role: 'admin' }),
    script.post('/api/users', { name: 'Uxía', email, role: 'admin' }),
  ]);
  expect(answers.map(outcome)).toEqual(answers.map(() => 'not_with_key'));
  expect((await script.post('/api/users', { name: 'Uxía', email })).status).toBe(201);
});

test('only its owner revokes it', async () => {
  const { owner, made, script } = await keyOf('user');
  expect((await app.user.delete(`${KEYS}/${made.id}`)).status).toBe(404);
  expect((await script.get('/api/profile')).status).toBe(200);
  expect((await owner.delete(`${KEYS}/${made.id}`)).status).toBe(200);
  expect((await script.get('/api/profile')).status).toBe(401);
});

test('a new password and disabling the account each revoke it for good', async () => {
  const [changed, disabled] = [await keyOf('user'), await keyOf('user')];
  await changed.owner.patch('/api/profile/change_password', {
    currentPassword: PASSWORD,
    password: 'another quiet door',
  });
  await app.admin.act('users', disabled.owner.id, 'disable');
  await app.admin.act('users', disabled.owner.id, 'enable');
  for (const { script } of [changed, disabled]) expect((await script.get('/api/profile')).status).toBe(401);
});

test('it expires, and the homepage warns of that if it is in use', async () => {
  const { owner, script } = await keyOf('user', { days: 30 });
  const tasks = async () => (await owner.read('/api/homepage')).tasks;
  app.advance(20 * DAY);
  expect(await tasks()).toEqual([]);
  await script.read('/api/profile');
  expect(await tasks()).toEqual([{ name: 'expiringKeys', count: 1, urgency: 'soon', path: '/settings' }]);
  app.advance(10 * DAY);
  expect((await script.get('/api/profile')).status).toBe(401);
  expect((await owner.read(KEYS))[0].expired).toBe(true);
});
