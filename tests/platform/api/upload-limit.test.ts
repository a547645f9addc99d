import { beforeAll, expect, test } from 'vitest';
import { PASSWORD, useApp } from '@support/app';
import { logIn } from '@support/client';

const LIMIT = 20 * 1024 * 1024;
const app = useApp();
let admin, uploadPaths;

// Over a socket: an injected body comes as one chunk, and the limit was missed between two.
beforeAll(async () => {
  admin = await logIn(await app.api.listen({ host: '127.0.0.1', port: 0 }), 'admin', PASSWORD);
  const { paths } = (await admin.get('/api/openapi.json')).body;
  uploadPaths = Object.keys(paths).filter(
    (path) => paths[path].post?.requestBody?.content['multipart/form-data'],
  );
});

test('a file past the limit is a 413 on every route that takes one', async () => {
  expect(uploadPaths).toEqual(
    expect.arrayContaining(['/api/files', '/api/contacts/import', '/api/bank-statements/upload']),
  );
  const oneOfEach = uploadPaths.filter((path) => !path.endsWith('/import') || path.includes('contacts'));
  for (const path of oneOfEach)
    for (const size of [LIMIT + 1, 24_000_000, 24_000_000, 24_000_000]) {
      const { status, body } = await admin.upload('big.csv', Buffer.alloc(size, 'name\n'), path);
      expect([path, status, body.errorCode]).toEqual([path, 413, 'file_too_large']);
    }
}, 60_000);

test('a file of exactly the limit is stored whole', async () => {
  const { status, body } = await admin.upload('big.txt', Buffer.alloc(LIMIT, 'name\n'));
  expect([status, body.size]).toEqual([201, LIMIT]);
});
