import { describe, expect, test } from 'vitest';
import { PASSWORD, useApp } from '@support/app';
import { codeIn, tokenIn } from '@support/smtp';

const app = useApp();

const join = (mail) => app.guest.post('/api/password/reset', { token: tokenIn(mail), password: PASSWORD });
const linkState = (mail) => app.guest.read(`/api/password/link?token=${tokenIn(mail)}`);
const mailCount = async () => (await app.services.db.selectFrom('outbox').select('id').execute()).length;

async function register(values) {
  const body = { password: PASSWORD, acceptTerms: true, ...values };
  const { id } = (await app.guest.post('/auth/sessions/sign_up', body)).body;
  const login = await app.guest.post('/auth/sessions/login', { user: values.email, password: PASSWORD });
  const client = app.withToken(login.body.accessToken);
  const change = (changes) => client.put(`/api/profile/${id}`, { ...changes, currentPassword: PASSWORD });
  return { ...client, id, change };
}

describe('invitations', () => {
  test('a member needs no e-mail until invited', async () => {
    const before = await mailCount();
    const { id, invitation } = await app.admin.create('users', { name: 'Sen Correo' });
    await app.admin.create('users', { name: 'Outra Sen Correo', email: '' });
    expect(invitation).toBe('not_invited');
    for (const verb of ['invite', 'restore-password'])
      expect((await app.admin.post(`/api/users/${id}/${verb}`)).body.errorCode).toBe('account_has_no_email');
    await app.admin.update('users', id, { iban: 'ES9121000418450200051332' });
    await app.admin.update('users', id, { email: 'later@example.org' });
    expect(await mailCount()).toBe(before);

    expect((await app.admin.act('users', id, 'invite')).invitation).toBe('invited');
    expect((await join((await app.mailTo('later@example.org'))[0])).status).toBe(200);
    expect((await app.admin.read(`/api/users/${id}`)).invitation).toBe('joined');
    expect((await app.admin.post(`/api/users/${id}/invite`)).status).toBe(409);
    expect((await app.admin.patch(`/api/users/${id}`, { email: null })).body.errors).toEqual({
      email: 'required',
    });
  });

  test('the invitation can be held back, and the list filters by who has not joined', async () => {
    const held = await app.admin.create('users', { name: 'Held', email: 'held@example.org', invite: false });
    const sent = await app.admin.create('users', { name: 'Sent', email: 'sent@example.org' });
    expect(await app.mailTo('held@example.org')).toEqual([]);
    expect(await app.mailTo('sent@example.org')).toHaveLength(1);
    const ids = async (state) => (await app.admin.read(`/api/users?invitation=${state}`)).map(({ id }) => id);
    expect(await ids('not_invited')).toContain(held.id);
    expect(await ids('invited')).toEqual([sent.id]);
    expect(await ids('joined')).toContain(app.user.id);
    expect((await app.admin.post('/api/users', { name: 'Odd', invite: 'later' })).status).toBe(400);
  });

  test('a corrected address gets the invitation, and the old link dies', async () => {
    const { id } = await app.admin.create('users', { name: 'Xoán', email: 'typo@example.org' });
    const [stray] = await app.mailTo('typo@example.org');
    expect(await linkState(stray)).toEqual({ valid: true, email: 'typo@example.org' });
    await app.admin.update('users', id, { email: 'xoan@example.org' });
    expect(await app.mailTo('typo@example.org')).toHaveLength(1);
    expect(await linkState(stray)).toEqual({ valid: false, email: null });
    expect((await join(stray)).body.errorCode).toBe('invalid_link');
    expect((await join((await app.mailTo('xoan@example.org'))[0])).body).toEqual({
      email: 'xoan@example.org',
    });
  });

  test('removing a wrong address takes back an invitation that has not left', async () => {
    const { id } = await app.admin.create('users', { name: 'Noa', email: 'wrong@example.org' });
    expect((await app.admin.update('users', id, { email: null })).invitation).toBe('not_invited');
    expect(await app.mailTo('wrong@example.org')).toEqual([]);
  });
});

describe('an unconfirmed address', () => {
  const name = 'Cheap tickets here';

  test('is changed five times a day at most, and no mail to it carries the name', async () => {
    const account = await register({ name, email: 'stranger0@example.org' });
    const statuses = [];
    for (let n = 1; n <= 7; n++)
      statuses.push((await account.change({ email: `stranger${n}@example.org` })).status);
    expect(statuses).toEqual([200, 200, 200, 200, 200, 429, 429]);
    await account.change({ iban: 'ES7921000813610123456789' });
    await app.guest.post('/api/password/forgot', { email: 'stranger5@example.org' });
    await app.admin.act('users', account.id, 'approve');
    await app.mailTo('');
    const mails = app.smtp.inbox.filter(({ recipients }) => recipients[0].startsWith('stranger'));
    expect(mails).toHaveLength(5 + 3);
    for (const { subject, text, html } of mails) expect(subject + text + html).not.toContain(name);
  });

  test('gets six codes an hour, under whichever user name they are asked for', async () => {
    const account = await register({ name, email: 'flooded@example.org' });
    for (let n = 0; n < 8; n++) {
      await account.change({ username: `alias${n}` });
      expect((await app.guest.post('/api/password/forgot', { email: `alias${n}` })).status).toBe(200);
    }
    expect(await app.mailTo('flooded@example.org')).toHaveLength(6);
  });

  test('is confirmed by a code, and then greeted by name', async () => {
    const email = 'roi@example.org';
    await register({ name: 'Roi', email });
    await app.guest.post('/api/password/forgot', { email });
    const code = codeIn((await app.mailTo(email))[0]);
    await app.guest.post('/api/password/reset', { email, code, password: PASSWORD });
    await app.guest.post('/api/password/forgot', { email });
    expect((await app.mailTo(email)).map(({ text }) => text.split('\n')[0])).toEqual(['Hola:', 'Hola, Roi:']);
  });
});

describe('registering', () => {
  test('with a member’s name, DNI or IBAN warns the approver, and tells the applicant nothing', async () => {
    const details = { dni: '00000014Z', iban: 'ES6000491500051234567892' };
    const member = await app.addAccount({ name: 'Uxía', surname: 'Núñez', ...details });
    const applicant = await register({ name: 'UXIA Núñez', email: 'lookalike@example.org', ...details });
    const path = `/api/users/${applicant.id}/warnings`;
    expect(await app.admin.read(path)).toEqual(
      ['account_same_name', 'account_same_tax_id', 'account_same_iban'].map((code) => ({
        code,
        params: { name: 'Uxía Núñez' },
        path: `/users/${member.id}`,
      })),
    );
    expect(await applicant.read(path)).toEqual([]);
  });

  test('checks personal details as the profile does', async () => {
    const { body } = await app.guest.post('/auth/sessions/sign_up', {
      ...{ name: 'Odd', email: 'odd@example.org', password: PASSWORD, acceptTerms: true },
      ...{ birthday: '2068-04-03', dni: 'B99999039', socialSecurityNumber: 'abc' },
    });
    expect(body.errors).toEqual({
      birthday: 'in_the_future',
      dni: 'not_a_personal_tax_id',
      socialSecurityNumber: 'invalid_social_security_number',
    });
  });

  test('shows anyone the terms that an admin wrote', async () => {
    expect(await app.guest.read('/api/terms')).toEqual({ text: null });
    expect((await app.editor.patch('/api/settings/terms', { text: 'Mine' })).status).toBe(403);
    await app.admin.configure('terms', { text: '# Our terms' });
    expect(await app.guest.read('/api/terms')).toEqual({ text: '# Our terms' });
  });
});
