import { generateIdentity } from 'age-encryption';
import { describe, expect, test } from 'vitest';
import { createAdmin } from '@app/commands/create-admin';
import module from '@modules/second-factors/server/module';
import { PASSWORD, useApp } from '@support/app';
import { codeAt, secretIn } from '@support/authenticator';

const FACTORS = '/api/profile/second-factor';
const withPassword = { currentPassword: PASSWORD };
const STEP = 30_000;

const app = useApp({ env: { SECRETS_KEY: await generateIdentity() } });
const now = () => app.ctx().now.getTime();
const logIn = (account, proof = {}, password = PASSWORD) =>
  app.guest.post('/auth/sessions/login', { user: account.username, password, ...proof });
const outcome = ({ status, body }) => body.errorCode ?? status;
const subjectsTo = async (account) => (await app.mailTo(account.email)).map((mail) => mail.subject);

/** An account with an authenticator. The clock has moved past the code that confirmed it. */
async function secured(values = {}) {
  const account = await app.addAccount({ language: 'gb', ...values });
  const secret = secretIn((await account.post(FACTORS, withPassword)).body.otpauthUrl);
  const { recoveryCodes } = (await account.post(`${FACTORS}/confirm`, { code: codeAt(secret, now()) })).body;
  app.advance(STEP);
  return { ...account, secret, recoveryCodes, code: (steps = 0) => codeAt(secret, now() + steps * STEP) };
}

const wrongCode = (account) =>
  ['000000', '111111', '222222', '333333'].find(
    (code) => ![-1, 0, 1].some((steps) => account.code(steps) === code),
  );

test("the tests' own authenticator gives the codes of RFC 6238, appendix B", () => {
  const secret = 'GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ';
  expect([codeAt(secret, 59_000), codeAt(secret, 1_111_111_109_000)]).toEqual(['287082', '081804']);
});

describe('setting up an authenticator', () => {
  test('needs the password, and changes nothing until a code confirms it', async () => {
    const account = await app.addAccount({ language: 'gb' });
    expect(outcome(await account.post(FACTORS, { currentPassword: 'not the one' }))).toBe('wrong_password');
    expect(outcome(await account.post(`${FACTORS}/confirm`, { code: '123456' }))).toBe(
      'authenticator_not_started',
    );

    const secret = secretIn((await account.post(FACTORS, withPassword)).body.otpauthUrl);
    const other = app.withToken((await logIn(account)).body.accessToken);
    expect((await other.get('/api/profile')).status).toBe(200);
    expect(outcome(await account.post(`${FACTORS}/confirm`, { code: codeAt(secret, 0) }))).toBe(
      'invalid_code',
    );

    const { body } = await account.post(`${FACTORS}/confirm`, { code: codeAt(secret, now()) });
    expect(body).toMatchObject({ enabled: true, authenticator: 'on', recoveryCodesLeft: 10 });
    expect(new Set(body.recoveryCodes).size).toBe(10);
    expect(await logIn(account)).toMatchObject({
      status: 401,
      body: { errorCode: 'second_factor_required' },
    });
    expect(outcome(await logIn(account, { code: codeAt(secret, now()) }))).toBe('wrong_second_factor');
    expect([(await other.get('/api/profile')).status, (await account.get('/api/profile')).status]).toEqual([
      401, 200,
    ]);
    expect(await subjectsTo(account)).toEqual(['Second factor added']);
  });

  test('a second one takes over only once it is confirmed, and within half an hour', async () => {
    const account = await secured();
    const start = async () => secretIn((await account.post(FACTORS, withPassword)).body.otpauthUrl);
    const abandoned = await start();
    app.advance(31 * 60_000);
    expect(outcome(await logIn(account, { code: codeAt(abandoned, now()) }))).toBe('wrong_second_factor');
    expect(outcome(await logIn(account, { code: account.code() }))).toBe(200);
    const confirm = (secret) => account.post(`${FACTORS}/confirm`, { code: codeAt(secret, now()) });
    expect(outcome(await confirm(abandoned))).toBe('authenticator_not_started');

    const secret = await start();
    expect((await confirm(secret)).body.recoveryCodes).toBeUndefined();
    app.advance(STEP);
    expect(outcome(await logIn(account, { code: account.code() }))).toBe('wrong_second_factor');
    expect(outcome(await logIn(account, { code: codeAt(secret, now()) }))).toBe(200);
  });

  test('neither its secret nor a recovery code is stored as it is', async () => {
    const { secret, recoveryCodes } = await secured();
    const tables = ['authenticators', 'second_factor_codes', 'audit', 'outbox'];
    const rows = await Promise.all(
      tables.map((table) => app.services.db.selectFrom(table).selectAll().execute()),
    );
    for (const kept of [secret, recoveryCodes[0], recoveryCodes[0].replaceAll('-', '')])
      expect(JSON.stringify(rows)).not.toContain(kept);
  });

  test('removing it brings back the plain login, and voids the recovery codes', async () => {
    const account = await secured();
    const { body } = await account.post(`${FACTORS}/remove`, withPassword);
    expect(body).toMatchObject({ enabled: false, recoveryCodesLeft: 0 });
    expect(outcome(await logIn(account))).toBe(200);
    expect(outcome(await account.post(`${FACTORS}/remove`, withPassword))).toBe('no_second_factor');
  });

  test('passkeys are not offered at an IP address', async () => {
    expect(outcome(await app.user.post(`${FACTORS}/passkeys/options`, withPassword))).toBe(
      'passkeys_unavailable',
    );
  });
});

describe('logging in', () => {
  test('an account without a factor ignores a code, and a wrong password says nothing of one', async () => {
    expect(Object.keys((await logIn(app.user, { code: '123456' })).body)).toEqual(['accessToken']);
    const account = await secured();
    expect(outcome(await logIn(account, { code: account.code() }, 'not the one'))).toBe(
      'invalid_credentials',
    );
    expect(outcome(await logIn(account, { code: account.code().replace(/^.../, '$& ') }))).toBe(200);
  });

  test('a code is accepted once, also when it is sent twice at the same time', async () => {
    const account = await secured();
    const both = await Promise.all([1, 2].map(() => logIn(account, { code: account.code() })));
    expect(both.map(({ status }) => status).sort()).toEqual([200, 401]);
  });

  test('a clock may be one step off, and no code older than the last is accepted', async () => {
    const account = await secured();
    app.advance(10 * STEP);
    const outcomes = [];
    for (const steps of [-2, 2, -1, 1, 0])
      outcomes.push((await logIn(account, { code: account.code(steps) })).status);
    expect(outcomes).toEqual([401, 401, 200, 200, 401]);
  });

  test('five guesses stop even the right code for a while, twenty for the day, and the owner is told once', async () => {
    const account = await secured();
    for (let round = 0; round < 4; round += 1) {
      for (let guess = 0; guess < 5; guess += 1)
        expect((await logIn(account, { code: wrongCode(account) })).status).toBe(401);
      expect((await logIn(account, { code: account.code() })).status).toBe(429);
      app.advance(16 * 60_000);
    }
    expect((await logIn(account, { code: account.code() })).status).toBe(429);
    expect(await subjectsTo(account)).toEqual(['Second factor added', 'Several wrong codes at login']);
    expect((await logIn(account, { code: account.recoveryCodes[0] })).status).toBe(200);
    app.advance(24 * 3_600_000);
    expect((await logIn(account, { code: account.code() })).status).toBe(200);
  });

  test('a recovery code works once, however it is typed, for its own account, until new ones are made', async () => {
    const [account, other] = [await secured(), await secured()];
    const [first, second] = account.recoveryCodes;
    expect((await logIn(other, { code: first })).status).toBe(401);
    expect((await logIn(account, { code: first.toLowerCase().replaceAll('-', ' ') })).status).toBe(200);
    expect((await logIn(account, { code: first })).status).toBe(401);
    expect((await app.mailTo(account.email)).at(-1).text).toContain('Unused codes: 9');

    const { recoveryCodes } = (await account.post(`${FACTORS}/recovery-codes`, withPassword)).body;
    expect((await logIn(account, { code: second })).status).toBe(401);
    expect((await logIn(account, { code: recoveryCodes[0] })).status).toBe(200);
  });

  test('a made-up passkey is refused', async () => {
    const passkey = { id: 'AAAA', response: {} };
    expect(outcome(await logIn(await secured(), { passkey }))).toBe('passkey_refused');
  });

  test('a password reset does not get round it', async () => {
    const account = await secured();
    await app.guest.post('/api/password/forgot', { email: account.email });
    const [code] = /\d{8}/.exec((await app.mailTo(account.email)).at(-1).text);
    const password = 'another quiet door';
    const reset = await app.guest.post('/api/password/reset', { email: account.email, code, password });
    expect(reset.body).toEqual({ email: account.email });
    expect(outcome(await logIn(account, {}, password))).toBe('second_factor_required');
    expect(outcome(await logIn(account, { code: account.code() }, password))).toBe(200);
  });

  test('a secret that cannot be decrypted still guards the account', async () => {
    const account = await secured();
    const { db } = app.services;
    const { secret } = await db
      .selectFrom('authenticators')
      .selectAll()
      .where('userId', '=', account.id)
      .executeTakeFirst();
    const damaged = secret.slice(0, -8) + 'AAAAAAAA';
    await db
      .updateTable('authenticators')
      .set({ secret: damaged })
      .where('userId', '=', account.id)
      .execute();
    expect(outcome(await logIn(account))).toBe('second_factor_required');
    expect(outcome(await logIn(account, { code: account.code() }))).toBe('authenticator_unreadable');
    const session = app.withToken(
      (await logIn(account, { code: account.recoveryCodes[0] })).body.accessToken,
    );
    expect(await session.read(FACTORS)).toMatchObject({ enabled: true, authenticator: 'unreadable' });
  });
});

describe('a lost factor', () => {
  const reset = (by, account) => by.post(`/api/users/${account.id}/second-factor/reset`, withPassword);

  test('is reset by a higher rank alone, which ends its sessions, and is audited and mailed', async () => {
    const [admin, superadmin] = [await secured({ role: 'admin' }), await secured({ role: 'super_admin' })];
    for (const [by, account] of [
      [app.editor, admin],
      [app.admin, admin],
      [admin, admin],
      [app.admin, superadmin],
      [app.superadmin, superadmin],
    ])
      expect((await reset(by, account)).status).toBe(403);

    expect((await reset(app.superadmin, admin)).body).toMatchObject({ enabled: false, recoveryCodesLeft: 0 });
    expect((await admin.get('/api/profile')).status).toBe(401);
    expect(outcome(await logIn(admin))).toBe(200);
    const [latest] = await app.superadmin.read(`/api/users/${admin.id}/history`);
    expect(latest).toMatchObject({ action: 'factorReset', actorName: 'superadmin' });
    expect((await subjectsTo(admin)).at(-1)).toBe('Second factor reset');
    expect(outcome(await reset(app.superadmin, admin))).toBe('no_second_factor');
  });

  test('is reset from the command line, for any rank', async () => {
    const account = await secured({ role: 'super_admin' });
    const [{ run }] = module.commands;
    expect(await run(app.ctx(), 'nobody@example.org')).toMatchObject({ succeeded: false });
    expect(await run(app.ctx(), account.email.toUpperCase())).toMatchObject({ succeeded: true });
    expect(outcome(await logIn(account))).toBe(200);
    expect((await subjectsTo(account)).at(-1)).toBe('Second factor reset');
  });

  test('does not keep the holder of a create-admin link out', async () => {
    const account = await secured();
    const token = new URL((await createAdmin(app.services, account.email)).link).searchParams.get('token');
    await app.guest.post('/api/password/reset', { token, password: PASSWORD });
    expect(outcome(await logIn(account))).toBe(200);
  });
});

describe('the setting', () => {
  test('is off, and the homepage recommends it until someone has decided', async () => {
    const advice = async (account) => (await account.read('/api/homepage')).recommendsSecondFactor;
    expect([await advice(app.admin), await advice(app.editor)]).toEqual([true, false]);
    await app.admin.configure('second-factors', { editors: true });
    expect(await advice(app.admin)).toBe(false);
  });

  test('leaves a role without one nothing but setting it up, on every route', async () => {
    await app.admin.configure('second-factors', { editors: true });
    const editor = app.withToken((await logIn(await app.addAccount({ role: 'editor' }))).body.accessToken);
    expect(await editor.read('/api/profile')).toMatchObject({ needsSecondFactor: true });
    expect((await app.user.get('/api/contacts')).status).toBe(200);

    const open = [];
    for (const [path, methods] of Object.entries((await app.guest.read('/api/openapi.json')).paths))
      for (const [method, { security }] of Object.entries(methods)) {
        if (security.length === 0 || path.startsWith(FACTORS)) continue;
        const { body } = await editor.call(method.toUpperCase(), path.replace(/{.*?}/g, '1'));
        if (body?.errorCode !== 'second_factor_missing') open.push(`${method} ${path}`);
      }
    expect(open.sort()).toEqual(['get /api/profile', 'patch /api/profile/change_password']);

    const secret = secretIn((await editor.post(FACTORS, withPassword)).body.otpauthUrl);
    await editor.post(`${FACTORS}/confirm`, { code: codeAt(secret, now()) });
    expect((await editor.get('/api/contacts')).status).toBe(200);
    expect(outcome(await editor.post(`${FACTORS}/remove`, withPassword))).toBe('last_second_factor');
    expect(await editor.read(FACTORS)).toMatchObject({ authenticator: 'on', required: true });
  });

  test('holds at once for someone who is promoted', async () => {
    await app.admin.configure('second-factors', { editors: true });
    const account = await app.addAccount();
    expect((await account.get('/api/contacts')).status).toBe(200);
    await app.admin.update('users', account.id, { role: 'editor' });
    expect(outcome(await account.get('/api/contacts'))).toBe('second_factor_missing');
  });
});
