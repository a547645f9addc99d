import { execFileSync } from 'node:child_process';
import { createPrivateKey, X509Certificate } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { loadCredentials } from '@modules/certificate/server/certificate-store';
import { useApp } from '@support/app';
import { installCertificate, makeCertificate } from '@support/certificate';
import { needsProgram } from '@support/official-files';

const app = useApp();
const PATH = '/api/certificate';
const upload = (p12, password, who = app.admin) => who.postFile(PATH, 'fnmt.p12', p12, { password });
const fingerprint = (pem) => new X509Certificate(pem).fingerprint256;

function exportedByOpenssl(made, password: string, ...options) {
  const cwd = mkdtempSync(join(tmpdir(), 'tramoia-p12-'));
  for (const part of ['key', 'cert', 'ca']) writeFileSync(join(cwd, part), made[part]);
  const command = 'pkcs12 -export -inkey key -in cert -certfile ca -passout stdin'.split(' ');
  try {
    return execFileSync('openssl', [...command, ...options], { cwd, input: password, stdio: 'pipe' });
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

beforeEach(async () => {
  app.setNow('2026-10-07T10:00:00Z');
  await app.admin.delete(PATH);
});

test('shows its holder and expiry, and warns as that nears', async () => {
  await app.admin.configure('organisation', { taxId: 'F99999021' });
  await installCertificate(app, { until: '2027-01-01' });
  expect((await app.admin.read(PATH)).certificate).toEqual({
    subject: '00000014Z UXÍA NÚÑEZ (R: F99999021)',
    issuer: 'AC Representación Inventada',
    taxId: 'F99999021',
    validFrom: '2020-01-01T00:00:00.000Z',
    validUntil: '2027-01-01T00:00:00.000Z',
    uploadedAt: '2026-10-07T10:00:00.000Z',
    status: 'valid',
    isAnothers: false,
  });
  app.setNow('2026-12-15T10:00:00Z');
  expect((await app.admin.read(PATH)).certificate.status).toBe('expiring');
  app.setNow('2027-01-02T10:00:00Z');
  expect((await app.admin.read(PATH)).certificate.status).toBe('expired');
  expect((await loadCredentials(app.ctx())).expired).toBe(true);
});

test('a new one replaces the old, and one with another tax ID is pointed out', async () => {
  await app.admin.configure('organisation', { taxId: 'F99999021' });
  await installCertificate(app);
  const made = await installCertificate(app, { name: 'Asesoría Ría, S.L.', taxId: 'B99999039' });
  expect((await app.admin.read(PATH)).certificate).toMatchObject({
    subject: 'Asesoría Ría, S.L.',
    isAnothers: true,
  });
  const { chain } = await loadCredentials(app.ctx());
  expect(chain.map(fingerprint)).toEqual([made.cert, made.ca].map(fingerprint));
});

test.for([
  ['RC2 and triple DES', 'secreto', ['-legacy']],
  ['RC2, with ñ in its password', 'contraseña', ['-legacy']],
  ['AES-256', 'secreto', []],
  ['AES-256, with ñ in its password', 'contraseña', []],
  ['no password', '', []],
])('opens what OpenSSL exports with %s', async ([, password, options], context) => {
  needsProgram(context, 'openssl');
  const made = makeCertificate();
  const { status } = await upload(exportedByOpenssl(made, `${password}\n`, ...options), password);
  expect(status).toBe(200);
  const { key, chain } = await loadCredentials(app.ctx());
  expect(createPrivateKey(key).equals(createPrivateKey(made.key))).toBe(true);
  expect(chain.map(fingerprint)).toEqual([made.cert, made.ca].map(fingerprint));
});

test('refuses one exported without its key', async (context) => {
  needsProgram(context, 'openssl');
  const { body } = await upload(exportedByOpenssl(makeCertificate(), 'secreto', '-nokeys'), 'secreto');
  expect(body.errors).toEqual({ file: 'certificate_without_key' });
});

test('a refusal names its cause and leaves the installed one', async () => {
  const { p12, password, cert } = await installCertificate(app);
  const refusals = [
    [p12, 'wrong', { password: 'certificate_wrong_password' }],
    [p12.subarray(0, 900), password, { file: 'certificate_unreadable' }],
    [Buffer.from(cert), password, { file: 'certificate_unreadable' }],
    [Buffer.alloc(0), password, { file: 'certificate_unreadable' }],
    [makeCertificate({ until: '2026-10-06' }).p12, password, { file: 'certificate_expired' }],
    [makeCertificate({ from: '2026-10-08' }).p12, password, { file: 'certificate_not_yet_valid' }],
  ];
  for (const [content, typed, errors] of refusals)
    expect(await upload(content, typed)).toMatchObject({ status: 400, body: { errors } });
  expect(fingerprint((await loadCredentials(app.ctx())).cert)).toBe(fingerprint(cert));
});

test('no table holds the password, nor the key once secrets are encrypted', async () => {
  const { password } = await installCertificate(app);
  const keyLine = (await loadCredentials(app.ctx())).key.split('\n')[8];
  const { db } = app.services;
  const holding = { password: [], key: [] };
  for (const { name } of await db.introspection.getTables()) {
    const rows = JSON.stringify(await db.selectFrom(name).selectAll().execute());
    if (rows.includes(password)) holding.password.push(name);
    if (rows.includes(keyLine)) holding.key.push(name);
  }
  // PostgreSQL encrypts nothing without SECRETS_KEY.
  expect(holding).toEqual({ password: [], key: app.services.engine === 'postgres' ? ['certificate'] : [] });
  expect(await db.selectFrom('files').select('id').execute()).toEqual([]);
});

test('only admins read, replace or remove it', async () => {
  const { p12, password } = await installCertificate(app);
  for (const who of [app.editor, app.partner, app.user]) {
    const answers = [await who.get(PATH), await upload(p12, password, who), await who.delete(PATH)];
    expect(answers.map(({ status }) => status)).toEqual([403, 403, 403]);
  }
  expect((await app.guest.get(PATH)).status).toBe(401);
  expect((await app.admin.delete(PATH)).body).toEqual({ certificate: null });
  expect(await loadCredentials(app.ctx())).toBeUndefined();
});
