import { expect, test } from 'vitest';
import { PASSWORD, useApp } from '@support/app';
import { linkIn } from '@support/smtp';

const app = useApp();
const path = (account, verb = '') => `/api/users/${account.id}${verb && `/${verb}`}`;

test('an admin neither makes nor touches an admin or a super_admin', async () => {
  const peer = await app.addAccount({ role: 'admin' });
  expect(
    (await app.admin.post('/api/users', { name: 'x', email: 'x@example.org', role: 'admin' })).status,
  ).toBe(403);
  expect((await app.admin.patch(path(app.user), { role: 'superadmin' })).status).toBe(403);
  for (const target of [peer, app.superadmin]) {
    const answers = [
      await app.admin.patch(path(target), { email: 'mine@example.org' }),
      await app.admin.post(path(target, 'restore-password')),
      await app.admin.post(path(target, 'disable')),
      await app.admin.delete(path(target)),
    ];
    expect(answers.map(({ status }) => status)).toEqual([403, 403, 403, 403]);
    expect(await app.mailTo(target.email)).toEqual([]);
  }
  expect(await app.mailTo('x@example.org')).toEqual([]);
});

test('nobody changes their own role, and the last super_admin stays', async () => {
  const own = path(app.superadmin);
  expect((await app.superadmin.patch(own, { role: 'admin' })).body.errorCode).toBe('own_role');
  expect((await app.superadmin.post(`${own}/disable`)).body.errorCode).toBe('last_super_admin');
  expect((await app.superadmin.delete(own)).body.errorCode).toBe('last_super_admin');
  expect((await app.superadmin.patch(own, { email: 'other@example.org' })).body.errors).toEqual({
    email: 'change_in_profile',
  });
});

test('both spellings of super_admin are taken, and a new role holds at once', async () => {
  const person = await app.addAccount();
  expect((await person.get('/api/settings/organisation')).status).toBe(403);
  expect((await app.superadmin.update('users', person.id, { role: 'superadmin' })).role).toBe('super_admin');
  expect((await person.get('/api/settings/organisation')).status).toBe(200);
});

test('disabling ends the sessions and the logins until the account is enabled', async () => {
  const person = await app.addAccount();
  const logIn = async () =>
    (await app.guest.post('/auth/sessions/login', { user: person.email, password: PASSWORD })).status;
  await person.read('/api/profile');
  await app.admin.act('users', person.id, 'disable');
  expect([(await person.get('/api/profile')).status, await logIn()]).toEqual([401, 401]);
  await app.admin.act('users', person.id, 'enable');
  expect([(await person.get('/api/profile')).status, await logIn()]).toEqual([401, 200]);
});

test('being hired waits for approval, and an account with documents cannot be deleted', async () => {
  const person = await app.addAccount({ status: 'pending' });
  const contract = { professionalId: person.id, startDate: '2026-11-01', contractType: 'member' };
  expect((await app.admin.post('/api/contracts', contract)).body.errors).toEqual({
    professionalId: 'account_not_active',
  });
  await app.admin.act('users', person.id, 'approve');
  expect((await app.mailTo(person.email))[0].subject).toBe('Tu cuenta está aprobada');
  const { id } = await app.admin.create('contracts', contract);
  expect((await app.admin.delete(path(person))).body).toEqual({
    errorCode: 'account_has_documents',
    params: { resource: 'contracts' },
  });
  await app.admin.delete(`/api/contracts/${id}`);
  expect((await app.admin.delete(path(person))).status).toBe(200);
});

test('restoring a password mails a link and shows the admin no secret', async () => {
  const answer = await app.admin.act('users', app.user2.id, 'restore-password');
  const link = linkIn((await app.mailTo(app.user2.email))[0]);
  expect(link).toContain('/change?token=');
  expect(JSON.stringify(answer)).not.toMatch(/token|argon2|password/i);
});

test('an editor gets names, and no way to the rest of an account', async () => {
  await app.admin.update('users', app.user.id, { name: 'Uxía', surname: 'Núñez', dni: '00000014Z' });
  const [found] = await app.editor.read('/api/users?q=nunez');
  expect(Object.keys(found).sort()).toEqual([
    'createdAt',
    'id',
    'label',
    'labels',
    'name',
    'surname',
    'updatedAt',
    'version',
  ]);
  expect(await app.admin.read('/api/users?q=00000014')).toHaveLength(1);
  expect(await app.editor.read('/api/users?q=00000014')).toEqual([]);
  for (const query of ['dni=00000014Z', 'email_like=user', '_sort=irpfRate'])
    expect((await app.editor.get(`/api/users?${query}`)).status).toBe(400);
  expect((await app.editor.get(path(app.user, 'history'))).status).toBe(403);
});

test('only a company has employees', async () => {
  const company = await app.addAccount({ profileType: 'company' });
  expect((await app.admin.patch(path(app.user), { companyId: app.user2.id })).body.errors).toEqual({
    companyId: 'not_a_company',
  });
  await app.admin.update('users', app.user.id, { companyId: company.id });
  expect((await app.admin.read(`/api/users?companyId=${company.id}`)).map(({ id }) => id)).toEqual([
    app.user.id,
  ]);
});
