import { gunzipSync } from 'node:zlib';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { readConfig } from '@platform/server/config';
import { PASSWORD, useApp } from '@support/app';
import { tinyPdf } from '@support/files';

const PAGE = 'https://tramoia.example.org';
const app = useApp({ env: { PUBLIC_URL: PAGE, CORS_ORIGINS: PAGE, TRUST_PROXY: '127.0.0.1' } });

describe('headers', () => {
  test.each(['/health', '/api/contacts', '/api/nothing'])('guard %s, whatever it answers', async (path) => {
    const { headers } = await app.guest.get(path);
    expect(headers).toMatchObject({
      'strict-transport-security': 'max-age=31536000',
      'x-content-type-options': 'nosniff',
      'x-frame-options': 'DENY',
      'referrer-policy': 'no-referrer',
      'cross-origin-opener-policy': 'same-origin',
    });
    expect(headers['content-security-policy'].split(';')).toEqual(
      expect.arrayContaining([
        "script-src 'self'",
        "object-src 'none'",
        "base-uri 'none'",
        "frame-ancestors 'none'",
      ]),
    );
  });

  test('let no cache keep a record', async () => {
    expect((await app.admin.get('/api/contacts')).headers['cache-control']).toBe('no-store');
  });

  test('let only the listed origins call the API', async () => {
    const ask = async (origin: string) =>
      (
        await app.guest.call('OPTIONS', '/api/contacts', undefined, {
          origin,
          'access-control-request-method': 'POST',
          'access-control-request-headers': 'authorization,idempotency-key',
        })
      ).headers;
    expect(await ask(PAGE)).toMatchObject({
      'access-control-allow-origin': PAGE,
      'access-control-allow-headers': 'authorization,idempotency-key',
    });
    expect(await ask('https://other.example.org')).not.toHaveProperty('access-control-allow-origin');
  });
});

test('an allowed origin is read as a browser sends it, without capitals or a default port', () => {
  const { corsOrigins } = readConfig({ CORS_ORIGINS: 'https://App.Example.org:443/, http://localhost:5173' });
  expect(corsOrigins).toEqual(['https://app.example.org', 'http://localhost:5173']);
  expect(() => readConfig({ CORS_ORIGINS: 'app.example.org' })).toThrow('CORS_ORIGINS must be an http');
});

test('a large answer is compressed for whoever accepts it', async () => {
  const get = (encodings: string) =>
    app.api.inject({ url: '/api/openapi.json', headers: { 'accept-encoding': encodings } });
  const [plain, zipped] = [await get('br, gzip;q=0'), await get('gzip, br')];
  expect([plain.headers['content-encoding'], zipped.headers['content-encoding']]).toEqual([
    undefined,
    'gzip',
  ]);
  expect(zipped.headers.vary).toBe('Origin, accept-encoding');
  expect(gunzipSync(zipped.rawPayload).equals(plain.rawPayload)).toBe(true);
});

test('a body that is too deep or too large is refused by name', async () => {
  const deep = JSON.parse(`${'['.repeat(17)}${']'.repeat(17)}`);
  expect((await app.admin.post('/api/contacts', deep)).body.errorCode).toBe('body_too_deep');
  expect((await app.admin.post('/api/contacts', { name: 'x'.repeat(1_100_000) })).body.errorCode).toBe(
    'body_too_large',
  );
});

test('wrong passwords stop the address behind the proxy for a while, and not the owner elsewhere', async () => {
  const logIn = async (address: string, password: string) =>
    (
      await app.guest.call(
        'POST',
        '/auth/sessions/login',
        { user: 'editor', password },
        { 'x-forwarded-for': address },
      )
    ).status;
  const guesses = await Promise.all(Array.from({ length: 12 }, () => logIn('192.0.2.1', 'a guess')));
  expect(guesses.sort()).toEqual([...Array(10).fill(401), 429, 429]);
  expect([await logIn('192.0.2.1', PASSWORD), await logIn('192.0.2.2', PASSWORD)]).toEqual([429, 200]);
  app.advance(15 * 60_000);
  expect(await logIn('192.0.2.1', PASSWORD)).toBe(200);
});

describe('uploads', () => {
  const upload = (account, megabytes: number) =>
    account.postFile('/api/files', 'a.pdf', Buffer.concat([tinyPdf()], megabytes * 1024 * 1024));

  test('stop at the daily quota of that account alone', async () => {
    const newcomer = await app.addAccount({ status: 'pending' });
    for (let count = 0; count < 2; count += 1) expect((await upload(newcomer, 19)).status).toBe(201);
    expect(await upload(newcomer, 3)).toMatchObject({
      status: 429,
      body: { errorCode: 'upload_quota_reached', params: { max: 40 } },
    });
    expect((await upload(app.user, 3)).status).toBe(201);
    app.advance(86_400_000);
    expect((await upload(newcomer, 3)).status).toBe(201);
  });

  test("of a portrait never give away the camera's metadata", async () => {
    const photo = await sharp({ create: { width: 40, height: 40, channels: 3, background: 'red' } })
      .withExif({ IFD0: { Copyright: 'Rúa Secreta 7' } })
      .jpeg()
      .toBuffer();
    const pictureId = await app.user.upload('me.jpg', photo);
    await app.user.put(`/api/profile/${app.user.id}`, { pictureId });
    const served = await sharp((await app.user.get(`/api/profile/files/${pictureId}`)).bytes).metadata();
    expect((await sharp(photo).metadata()).exif).toBeDefined();
    expect([served.width, served.exif]).toEqual([40, undefined]);
  });
});
