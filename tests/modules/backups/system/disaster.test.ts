import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { sendRecords } from '@modules/verifactu/server/send-records';
import { backUpOffsiteIfDue } from '@modules/backups/server/offsite';
import { startApp } from '@support/app';
import { setUpBilling } from '@support/billing';
import { installCertificate } from '@support/certificate';
import { emptyStorage, NEEDS_POSTGRES, POSTGRES_URL } from '@support/database';
import { dump, dumpFile } from '@support/dump';
import { adminOf, scratch, serve } from '@support/installation';
import { filesHolding, keysIn, makeKey } from '@support/keys';
import { runProgram } from '@support/program';
import { HAS_S3, NEEDS_S3, startS3 } from '@support/s3';
import { DECLARED, startTaxAgency } from '@support/tax-agency';

async function succeed(args: string[], env) {
  const { code, output } = await runProgram(args, env);
  expect(code, output).toBe(0);
  return output;
}

async function refuse(args: string[], env, reason: string) {
  expect(await runProgram(args, env)).toEqual({ code: 1, output: expect.stringContaining(reason) });
}

/** An installation with a certificate and an invoice, whose VERI*FACTU record and a mail wait to be sent. */
async function furnish(env) {
  const app = await startApp({ env: { DATABASE_URL: '', ...env }, now: new Date().toISOString() });
  await setUpBilling(app);
  const certificate = await installCertificate(app);
  await app.admin.configure('verifactu', { ...DECLARED, mode: 'test', declaredOn: null });
  const invoice = await app.issued();
  await app.guest.post('/api/password/forgot', { email: 'user@example.org' });
  await app.close();
  return { certificate, invoice };
}

describe('from an S3 store', () => {
  let s3;
  beforeAll(async () => void (s3 = HAS_S3 && (await startS3())));
  afterAll(() => s3 && s3.close());

  test.for(['sqlite', 'postgres'])(
    '%s comes back from the copy and the key alone',
    async (engine, { skip }) => {
      skip(!HAS_S3, NEEDS_S3);
      skip(engine === 'postgres' && !POSTGRES_URL, NEEDS_POSTGRES);
      const keyFile = join((await scratch()).DATA_DIR, 'kept-apart.key');
      const settings = { ...s3.envFor(`/a%20coop/${engine}`), SECRETS_KEY: '' };
      if (engine === 'postgres') writeFileSync(keyFile, (settings.SECRETS_KEY = await makeKey()));

      const lost = await emptyStorage(engine);
      const { invoice } = await furnish({ ...lost.env, ...settings });
      await succeed(['send-offsite'], { ...lost.env, ...settings });
      const before = await dump(lost.env);
      if (engine === 'sqlite') copyFileSync(join(lost.env.DATA_DIR, 'secrets.key'), keyFile);
      await lost.remove();
      expect(existsSync(lost.env.DATA_DIR)).toBe(false);

      const env = { ...(await scratch(engine)), ...settings };
      await succeed(['restore', '--offsite', '--key', keyFile], env);
      expect({ ...(await dump(env)), offsite_backup: [] }).toEqual({ ...before, offsite_backup: [] });

      const agency = await startTaxAgency();
      onTestFinished(() => agency.close());
      const authority = join(env.DATA_DIR, 'authority.pem');
      writeFileSync(authority, agency.ca);
      const admin = await adminOf(
        await serve({ ...env, VERIFACTU_URL: agency.url, NODE_EXTRA_CA_CERTS: authority }),
      );
      // The agency accepts the connection only from the holder of the certificate's private key.
      await expect
        .poll(async () => (await admin.get(`/api/invoices/${invoice.id}/verifactu`)).body, {
          timeout: 30_000,
        })
        .toMatchObject([{ state: 'accepted' }]);
      expect((await admin.get('/api/backups')).body.key).toMatchObject({ lost: [], otherKeyIds: [] });
    },
  );

  test('old copies are deleted from the bucket, and a wrong credential is named', async ({ skip }) => {
    skip(!HAS_S3, NEEDS_S3);
    const settings = { ...s3.envFor('/pruned'), SECRETS_KEY: await makeKey(), BACKUP_KEEP_MONTHS: '0' };
    const app = await startApp({ env: settings, accounts: { admin: 'admin' } });
    onTestFinished(app.close);
    const name = (day: number) => `tramoia-2026-01-${day}T000000.000Z-${app.services.keys[0].id}.sqlite.age`;
    for (let day = 11; day <= 18; day += 1) await s3.call('PUT', `/pruned/${name(day)}`, 'old');
    await backUpOffsiteIfDue(app.ctx());

    const env = { ...(await scratch()), ...settings };
    const listed = (await succeed(['list-offsite'], env)).match(/(?<=tramoia-)[\d-]+/g);
    expect(listed).toEqual(['2026-10-07', ...[18, 17, 16, 15, 14, 13].map((day) => `2026-01-${day}`)]);
    await refuse(
      ['restore', '--offsite'],
      { ...env, BACKUP_S3_SECRET: 'wrong' },
      '403 SignatureDoesNotMatch',
    );
  });
});

describe('from a second folder', () => {
  let original, offsite, certificate, copy, plain, keyFile;
  beforeAll(async () => {
    [original, offsite] = [await emptyStorage('sqlite'), await emptyStorage('sqlite')];
    ({ certificate } = await furnish(original.env));
    await succeed(['send-offsite'], { ...original.env, BACKUP_TO: offsite.env.DATA_DIR });
    copy = join(offsite.env.DATA_DIR, readdirSync(offsite.env.DATA_DIR)[0]);
    [plain, keyFile] = ['plain.sqlite', 'secrets.key'].map((name) => join(original.env.DATA_DIR, name));
    expect(await succeed(['backup', plain], original.env)).toContain(`Keep a copy of ${keyFile} apart`);
  });
  afterAll(() => Promise.all([original.remove(), offsite.remove()]));

  test('age decrypts a copy with the key file', async ({ skip }) => {
    skip(Boolean(spawnSync('age', ['--version']).error), 'needs age');
    const { DATA_DIR } = await scratch();
    execFileSync('age', ['--decrypt', '--identity', keyFile, '--output', join(DATA_DIR, 'opened'), copy]);
    expect(dumpFile(join(DATA_DIR, 'opened')).invoices).toEqual((await dump(original.env)).invoices);
    expect(filesHolding(DATA_DIR, certificate.key)).toEqual([]);
  });

  test('a wrong key, or a cut or altered copy, is refused before anything is replaced', async () => {
    const [env, { DATA_DIR: bad }] = [await scratch(), await scratch()];
    await succeed(['restore', plain], env);
    const contents = () =>
      readdirSync(env.DATA_DIR).map((name) => [name, readFileSync(join(env.DATA_DIR, name), 'base64')]);
    const before = contents();
    const whole = readFileSync(copy);
    const headerBytes = whole.indexOf('\n', whole.indexOf('\n--- ') + 1) + 1;
    const files = {
      'other.key': await makeKey(),
      // After the nonce and a whole chunk with its tag, where nothing but the missing end gives it away.
      cut: whole.subarray(0, headerBytes + 16 + 65_536 + 16),
      altered: whole.map((byte, index) => (index === whole.length - 99 ? byte ^ 1 : byte)),
    };
    for (const [name, content] of Object.entries(files)) writeFileSync(join(bad, name), content);

    for (const [file, key, reason] of [
      [copy, join(bad, 'other.key'), 'another key'],
      [plain, join(bad, 'other.key'), 'not in the file that --key names'],
      [copy, plain, 'must hold whole keys'],
      [join(bad, 'cut'), keyFile, 'cut short or altered'],
      [join(bad, 'altered'), keyFile, 'cut short or altered'],
    ])
      await refuse(['restore', file, '--force', '--key', key], env, reason);
    await refuse(['restore', copy, '--force'], env, '--key');
    await refuse(['restore', plain, '--force'], { ...env, SECRETS_KEY: files['other.key'] }, '--key-is-lost');
    await refuse(['restore', copy, '--force', '--rehearsal', '--key', keyFile], env, 'never replaces data');
    expect(contents()).toEqual(before);
  });

  test('a rehearsal says what it is, and sends nothing', async () => {
    const agency = await startTaxAgency();
    const env = {
      ...(await scratch()),
      DATABASE_URL: '',
      BACKUP_TO: offsite.env.DATA_DIR,
      VERIFACTU_URL: agency.url,
    };
    await succeed(['restore', '--offsite', '--rehearsal', '--key', keyFile], env);
    const now = new Date(Date.now() + 2 * 86_400_000).toISOString();
    const app = await startApp({ env, accounts: {}, now });
    onTestFinished(() => Promise.all([app.close(), agency.close()]));
    const before = await dump(env);
    expect(before.outbox).toContainEqual(expect.objectContaining({ status: 'pending' }));
    expect(before.verifactu_records).toMatchObject([{ state: 'pending', attempts: 0 }]);

    await app.mailTo('user@example.org');
    await sendRecords(app.ctx());
    await backUpOffsiteIfDue(app.ctx());
    await refuse(['send-offsite'], env, 'rehearsal');
    expect(await dump(env)).toEqual(before);
    expect(app.smtp.inbox).toEqual([]);
    expect(readdirSync(offsite.env.DATA_DIR)).toHaveLength(1);
    expect((await app.guest.read('/api/installation')).rehearsal).toBe(true);

    // A server's jobs all run once as it starts, and it waits for them as it stops.
    const server = await serve(env);
    await server.stop();
    expect(server.output).toContain('This is a rehearsal');
    expect(existsSync(join(env.DATA_DIR, 'backups'))).toBe(false);
  });

  test('after a rotation the secrets need the new key, and older copies still open', async () => {
    const env = await scratch();
    await succeed(['restore', copy, '--key', keyFile], env);
    const sealed = async () => (await dump(env)).certificate[0].privateKey;
    const old = await sealed();
    const [, newId] = /with the key (\w+)/.exec(await succeed(['rotate-key'], env));
    expect(await sealed()).toMatch(`sealed:${newId}:`);
    expect(readFileSync(join(env.DATA_DIR, 'tramoia.sqlite')).includes(old.slice(20, 80))).toBe(false);
    const keys = keysIn(join(env.DATA_DIR, 'secrets.key'));
    expect(keys.slice(1)).toEqual(keysIn(keyFile));

    // Which is also where a rotation that is killed leaves things: a new key, and secrets under the old one.
    await succeed(['restore', copy, '--force', '--key', keyFile], env);
    expect(keysIn(join(env.DATA_DIR, 'secrets.key'))).toEqual(keys);
    await succeed(['verify-chain'], env);
    expect(await sealed()).toMatch(`sealed:${newId}:`);
  });

  test('copy-db keeps the secrets usable, and instances with different keys say so', async ({ skip }) => {
    skip(!POSTGRES_URL, NEEDS_POSTGRES);
    const agency = await startTaxAgency();
    onTestFinished(() => agency.close());
    const env = { ...(await scratch('postgres')), VERIFACTU_URL: agency.url };
    expect(await succeed(['copy-db', env.DATABASE_URL], original.env)).toContain('until SECRETS_KEY is set');
    expect((await dump(env)).certificate[0].privateKey).toContain('PRIVATE KEY');

    const first = await serve({ ...env, SECRETS_KEY: await makeKey() });
    expect(first.output).not.toContain('key');
    const [, id] = /^sealed:(\w+)/.exec((await dump(env)).certificate[0].privateKey);
    const second = await serve({ ...env, SECRETS_KEY: await makeKey() });
    expect(second.output).toContain(`has been served with ${id}. Every instance needs the same SECRETS_KEY`);
  });
});
