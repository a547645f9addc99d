import { describe, expect, test } from 'vitest';
import { createAdmin } from '@app/commands/create-admin';
import { setupLink } from '@modules/accounts/server/sign-up';
import { PASSWORD, useApp } from '@support/app';
import { picture } from '@support/files';
import { codeIn, linkIn, tokenIn } from '@support/smtp';

const MINUTE = 60_000;
const NEW_PASSWORD = 'the curtain rises';
const newcomer = (email: string, more = {}) => ({
  name: 'Noa',
  email,
  password: PASSWORD,
  acceptTerms: true,
  ...more,
});

const logIn = (app, user: string, password = PASSWORD) =>
  app.guest.post('/auth/sessions/login', { user, password });
const sessionOf = async (app, user: string, password = PASSWORD) =>
  app.withToken((await logIn(app, user, password)).body.accessToken);

describe('an empty installation', () => {
  const app = useApp({ accounts: {} });

  test('makes its first administrator from the printed link, once', async () => {
    const tokenOf = async () => new URL(await setupLink(app.ctx())).searchParams.get('token');
    const [earlier, setupToken] = [await tokenOf(), await tokenOf()];
    const signUp = (email: string, token: string) =>
      app.guest.post('/auth/sessions/sign_up', newcomer(email, { setupToken: token }));

    expect((await signUp('guess@example.org', 'guess')).body.errorCode).toBe('invalid_link');
    expect((await signUp('first@example.org', setupToken)).body).toMatchObject({
      role: 'super_admin',
      status: 'active',
    });
    expect((await signUp('second@example.org', setupToken)).body.errorCode).toBe('invalid_link');
    expect((await signUp('second@example.org', earlier)).body.errorCode).toBe('invalid_link');
    expect(await setupLink(app.ctx())).toBeUndefined();
  });
});

describe('create-admin', () => {
  const app = useApp({ accounts: {} });

  test('gives nothing to whoever had registered under that address', async () => {
    await app.guest.post('/auth/sessions/sign_up', newcomer('boss@example.org'));
    const squatter = await sessionOf(app, 'boss@example.org');
    const { link, existed } = await createAdmin(app.services, 'boss@example.org');
    expect(existed).toBe(true);
    expect((await squatter.get('/api/profile')).status).toBe(401);
    expect((await logIn(app, 'boss@example.org')).status).toBe(401);

    const token = new URL(link).searchParams.get('token');
    await app.guest.post('/api/password/reset', { token, password: NEW_PASSWORD });
    const boss = await sessionOf(app, 'boss@example.org', NEW_PASSWORD);
    expect((await boss.read('/api/profile')).role).toBe('super_admin');
  });

  test('and any other reset let in someone who had used up their tries', async () => {
    const { link } = await createAdmin(app.services, 'tired@example.org');
    for (let tries = 0; tries < 10; tries += 1) await logIn(app, 'tired@example.org');
    expect((await logIn(app, 'tired@example.org')).status).toBe(429);
    const token = new URL(link).searchParams.get('token');
    await app.guest.post('/api/password/reset', { token, password: NEW_PASSWORD });
    expect((await logIn(app, 'tired@example.org', NEW_PASSWORD)).status).toBe(200);
  });
});

describe('registering', () => {
  const app = useApp();
  const signUp = (body) => app.guest.post('/auth/sessions/sign_up', body);

  test('gives a member awaiting approval, whatever role was sent', async () => {
    const sent = newcomer(' Noa@Example.org ', {
      username: 'Noa',
      role: 'super_admin',
      status: 'active',
      irpfRate: 0,
    });
    expect((await signUp(sent)).status).toBe(201);
    expect(await (await sessionOf(app, 'NOA')).read('/api/profile')).toMatchObject({
      email: 'noa@example.org',
      role: 'user',
      status: 'pending',
      irpfRate: null,
      approved: false,
      isGranted: false,
      authenticated: true,
    });
  });

  test.each([
    [{ name: '' }, { name: 'required' }],
    [{ email: 'noa' }, { email: 'invalid_email' }],
    [{ email: 'ADMIN@example.org' }, { email: 'already_taken' }],
    [{ password: 'short' }, { password: 'password_too_short' }],
    [{ password: 'Password1' }, { password: 'password_too_common' }],
    [{ acceptTerms: false }, { acceptTerms: 'terms_required' }],
    [{ username: 'a@b' }, { username: 'invalid_username' }],
  ])('refuses %j beside its field', async (change, errors) => {
    expect(await signUp(newcomer('other@example.org', change))).toMatchObject({
      status: 400,
      body: { errors },
    });
    expect((await logIn(app, 'other@example.org')).status).toBe(401);
  });

  test('can be closed', async () => {
    await app.admin.configure('organisation', { registrationOpen: false });
    expect(await signUp(newcomer('late@example.org'))).toMatchObject({
      status: 403,
      body: { errorCode: 'registration_closed' },
    });
  });
});

describe('a session', () => {
  const app = useApp();

  test('is granted to admins, super_admins and editors alone', async () => {
    const granted = await Promise.all(
      ['superadmin', 'admin', 'editor', 'partner', 'user'].map(
        async (name) => (await app[name].read('/api/profile')).isGranted,
      ),
    );
    expect(granted).toEqual([true, true, true, false, false]);
  });

  test('is stored hashed, needs the Bearer header, and ends on logout', async () => {
    const { accessToken } = (await logIn(app, 'user')).body;
    expect(JSON.stringify(await app.services.db.selectFrom('sessions').selectAll().execute())).not.toContain(
      accessToken,
    );
    expect(
      (await app.guest.get('/api/profile', { cookie: `tramoia_auth_token=${accessToken}` })).status,
    ).toBe(401);
    const session = app.withToken(accessToken);
    expect((await session.get('/api/profile')).status).toBe(200);
    await session.post('/auth/sessions/logout');
    expect(await session.get('/api/profile')).toMatchObject({
      status: 401,
      body: { errorCode: 'unauthenticated' },
    });
  });

  test('lasts four hours', async () => {
    const session = await sessionOf(app, 'user');
    app.advance(240 * MINUTE - 1);
    expect((await session.get('/api/profile')).status).toBe(200);
    app.advance(1);
    expect((await session.get('/api/profile')).status).toBe(401);
  });

  test('is refused alike to a wrong password and an unknown account, then throttled for a while', async () => {
    for (const user of ['user2', 'nobody']) {
      for (let attempt = 0; attempt < 10; attempt++) {
        expect(await logIn(app, user, 'wrong guess')).toMatchObject({
          status: 401,
          body: { errorCode: 'invalid_credentials' },
        });
      }
      expect((await logIn(app, user)).status).toBe(429);
    }
    app.advance(15 * MINUTE);
    expect((await logIn(app, 'user2')).status).toBe(200);
  });
});

describe('recovering a password', () => {
  const app = useApp();
  const reset = (body) => app.guest.post('/api/password/reset', { password: NEW_PASSWORD, ...body });
  const wrong = (code: string) => (code === '00000000' ? '00000001' : '00000000');
  async function askForCode({ email, username }) {
    await app.guest.post('/api/password/forgot', { email: username });
    return codeIn((await app.mailTo(email)).at(-1));
  }

  test('answers alike for an unknown account, and mails nothing', async () => {
    const [known, unknown] = await Promise.all(
      ['user@example.org', 'nobody@example.org'].map((email) =>
        app.guest.post('/api/password/forgot', { email }),
      ),
    );
    expect([unknown.status, unknown.body]).toEqual([known.status, known.body]);
    expect(await app.mailTo('nobody@example.org')).toEqual([]);
  });

  test('takes the code once, for its own account, and ends the sessions', async () => {
    const person = await app.addAccount();
    await person.read('/api/profile');
    const code = await askForCode(person);
    expect((await reset({ email: app.user2.email, code })).body.errorCode).toBe('invalid_code');
    expect((await reset({ email: person.email, code, password: '12345678' })).body.errors).toEqual({
      password: 'password_too_common',
    });
    expect((await reset({ email: person.email, code })).status).toBe(200);
    expect((await reset({ email: person.email, code })).body.errorCode).toBe('invalid_code');
    expect((await person.get('/api/profile')).status).toBe(401);
    expect([
      (await logIn(app, person.email)).status,
      (await logIn(app, person.email, NEW_PASSWORD)).status,
    ]).toEqual([401, 200]);
  });

  test('refuses a code after ten minutes', async () => {
    const person = await app.addAccount();
    const code = await askForCode(person);
    app.advance(10 * MINUTE);
    expect((await reset({ email: person.email, code })).body.errorCode).toBe('invalid_code');
  });

  test('gives each code five tries, and the account fifteen a day that a new code does not restore', async () => {
    const person = await app.addAccount();
    const { email } = person;
    const first = await askForCode(person);
    for (let attempt = 0; attempt < 5; attempt++) await reset({ email, code: wrong(first) });
    expect((await reset({ email, code: first })).body.errorCode).toBe('invalid_code');
    for (let attempt = 0; attempt < 9; attempt++) await reset({ email, code: wrong(first) });
    expect((await reset({ email, code: await askForCode(person) })).status).toBe(429);
    app.advance(24 * 60 * MINUTE);
    expect((await reset({ email, code: await askForCode(person) })).status).toBe(200);
  });

  test.each(['1234567', '123456789', 'abcdefgh'])('refuses %j as a code', async (code) => {
    expect((await reset({ email: 'user@example.org', code })).body.errors).toEqual({ code: 'code_format' });
  });
});

describe('an invitation', () => {
  const app = useApp({ env: { PUBLIC_URL: 'https://tramoia.example.org' } });

  test('is in the person’s language, links to the public address, and works once', async () => {
    const body = { name: '<b>Iria</b>', email: 'iria@example.org', language: 'es-ga' };
    await app.admin.call('POST', '/api/users', body, { host: 'elsewhere.example.org' });
    const [mail] = await app.mailTo('iria@example.org');
    expect(mail.subject).toBe('A túa conta en Tramoia');
    expect(mail.html).not.toContain('<b>');
    expect(linkIn(mail)).toMatch(/^https:\/\/tramoia\.example\.org\/es-ga\/verify\?token=[\w-]{43}$/);
    const verify = () =>
      app.guest.post('/api/password/reset', { token: tokenIn(mail), password: NEW_PASSWORD });
    expect((await verify()).status).toBe(200);
    expect((await verify()).body.errorCode).toBe('invalid_link');
    expect((await logIn(app, 'iria@example.org', NEW_PASSWORD)).status).toBe(200);
  });

  test('stops working when the address that it went to is corrected', async () => {
    const { id } = await app.admin.create('users', { name: 'Xoán', email: 'typo@example.org' });
    const [mail] = await app.mailTo('typo@example.org');
    await app.admin.update('users', id, { email: 'xoan@example.org' });
    expect(
      (await app.guest.post('/api/password/reset', { token: tokenIn(mail), password: NEW_PASSWORD })).status,
    ).toBe(400);
  });
});

describe('the profile', () => {
  const app = useApp();
  const save = (person, body) => person.put(`/api/profile/${person.id}`, body);

  test('can be sent back whole, and takes nothing that is an admin’s to set', async () => {
    const read = await app.user.read('/api/profile');
    const pictureId = await app.user.upload('me.png', await picture());
    const { body } = await save(app.user, {
      ...read,
      postalCode: '15701',
      pictureId,
      role: 'admin',
      irpfRate: 0,
      contributionGroup: '1',
    });
    expect(body).toMatchObject({
      province: 'A Coruña',
      role: 'user',
      irpfRate: null,
      contributionGroup: null,
      labels: { pictureId: 'me.png' },
    });
    // A portrait is served redrawn, which drops the place where it was taken.
    expect((await app.user.get(`/api/profile/files/${pictureId}`)).headers['content-type']).toBe(
      'image/webp',
    );
    expect((await app.user2.get(`/api/profile/files/${pictureId}`)).status).toBe(404);
    expect((await save(app.user, read)).body.errorCode).toBe('stale_version');
  });

  test('refuses a field that it would drop, such as a password', async () => {
    const { id } = await app.user.read('/api/profile');
    const { status, body } = await app.user.call('PUT', `/api/profile/${id}`, { password: NEW_PASSWORD });
    expect([status, body.errors]).toEqual([400, { password: 'unknown_field' }]);
  });

  test('is the only one that an account changes, a partner’s too', async () => {
    expect((await save(app.partner, { city: 'Lugo' })).body.city).toBe('Lugo');
    expect((await app.admin.put(`/api/profile/${app.user.id}`, { name: 'x' })).status).toBe(404);
  });

  test('changes an e-mail or IBAN only with the password, and tells the old address', async () => {
    const changes = { email: 'new@example.org', iban: 'es91 2100 0418 4502 0005 1332' };
    expect((await save(app.user2, changes)).body.errors).toEqual({
      currentPassword: 'current_password_required',
    });
    expect(await save(app.user2, { ...changes, currentPassword: 'not it' })).toMatchObject({
      status: 400,
      body: { errorCode: 'wrong_password' },
    });
    expect((await save(app.user2, { ...changes, currentPassword: PASSWORD })).body.iban).toBe(
      'ES9121000418450200051332',
    );
    expect((await app.mailTo('user2@example.org')).map((mail) => mail.text)).toEqual([
      expect.stringContaining('Correo electrónico, IBAN'),
    ]);
    const [latest] = await app.admin.read(`/api/users/${app.user2.id}/history`);
    expect(latest.changes.email).toEqual(['user2@example.org', 'new@example.org']);
  });

  test('changes the password given the current one, and answers a new session in place of all others', async () => {
    const change = (currentPassword: string) =>
      app.editor.patch('/api/profile/change_password', { currentPassword, password: NEW_PASSWORD });
    expect(await change('not it')).toMatchObject({ status: 400, body: { errorCode: 'wrong_password' } });
    const { accessToken } = (await change(PASSWORD)).body;
    expect((await app.editor.get('/api/profile')).status).toBe(401);
    expect((await app.withToken(accessToken).get('/api/profile')).status).toBe(200);
    expect((await logIn(app, 'editor', NEW_PASSWORD)).status).toBe(200);
  });
});
