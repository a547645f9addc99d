import { expect, test } from 'vitest';
import { useApp } from '@support/app';

const app = useApp();
const CONTACTS = '/api/lists/contacts';

test('columns are kept for each account and list, also for a partner', async () => {
  await app.partner.put(`${CONTACTS}/columns`, { columns: ['name'] });
  await app.partner.put(`${CONTACTS}/columns`, { columns: ['name', 'mobile', 'name'] });
  expect(await app.partner.read(CONTACTS)).toEqual({ columns: ['name', 'mobile'], views: [] });
  expect((await app.admin.read(CONTACTS)).columns).toEqual([]);
  expect((await app.partner.read('/api/lists/projects')).columns).toEqual([]);
});

test('a column that the account may not read is refused, and dropped if it loses the right', async () => {
  const choice = { columns: ['name', 'iban'] };
  expect((await app.editor.put('/api/lists/users/columns', choice)).body.errors).toEqual({
    columns: 'unknown_field',
  });
  const admin = await app.addAccount({ role: 'admin' });
  await admin.put('/api/lists/users/columns', choice);
  await app.superadmin.update('users', admin.id, { role: 'editor' });
  expect((await admin.read('/api/lists/users')).columns).toEqual(['name']);
});

test('a view is replaced by its name, and only its owner sees or deletes it', async () => {
  await app.user.post(`${CONTACTS}/views`, { name: 'Prensa', query: 'kind=venue' });
  await app.user.post(`${CONTACTS}/views`, { name: 'Ávila', query: 'q=avila' });
  const { body } = await app.user.post(`${CONTACTS}/views`, {
    name: 'Prensa',
    query: 'kind=press',
    columns: ['email'],
  });
  expect(body.views).toMatchObject([
    { name: 'Ávila' },
    { name: 'Prensa', query: 'kind=press', columns: ['email'] },
  ]);
  const path = `${CONTACTS}/views/${body.views[0].id}`;
  expect((await app.superadmin.read(CONTACTS)).views).toEqual([]);
  expect((await app.superadmin.delete(path)).status).toBe(404);
  expect((await app.user.delete(path)).body.views).toMatchObject([{ name: 'Prensa' }]);
});

test('a list holds thirty views, which do not keep their account from being deleted', async () => {
  const account = await app.addAccount();
  const save = (name) => account.post(`${CONTACTS}/views`, { name, query: '' });
  for (let n = 0; n < 30; n++) await save(`View ${n}`);
  expect((await save('One more')).body.errorCode).toBe('too_many_views');
  expect((await save('View 3')).status).toBe(200);
  expect((await save('  ')).body.errors).toEqual({ name: 'required' });
  expect((await app.admin.delete(`/api/users/${account.id}`)).status).toBe(200);
});

test('there are no preferences for a list that the account cannot read', async () => {
  expect((await app.guest.get(CONTACTS)).status).toBe(401);
  expect((await app.partner.get('/api/lists/users')).status).toBe(403);
  expect((await app.admin.get('/api/lists/constructor')).status).toBe(404);
});
