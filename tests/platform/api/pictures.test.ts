import { crc32, deflateSync } from 'node:zlib';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { storeFile } from '@platform/server/files/files';
import { sweepFiles } from '@platform/server/files/sweep-files';
import { useApp } from '@support/app';
import { picture } from '@support/files';

const app = useApp();

/** A black PNG of one bit a pixel, which takes little time to make at any size. */
function blackPng(width: number, height: number) {
  const word = (value: number) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  function chunk(type: string, data: Buffer) {
    const typed = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([word(data.length), typed, word(crc32(typed))]);
  }
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.concat([word(width), word(height), Buffer.from([1, 0, 0, 0, 0])])),
    chunk('IDAT', deflateSync(Buffer.alloc((width / 8 + 1) * height))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

async function previewPath(pictureId: number) {
  const { id } = await app.editor.create('news', { title: 'Foto', body: 'Foto', pictureId });
  return `/api/news/${id}/files/${pictureId}`;
}

const storeUnchecked = (content: Buffer) =>
  storeFile({ ...app.ctx(), actor: app.editor }, { name: 'old.png', mediaType: 'image/png', content });
const previewsOf = (fileId: number) =>
  app.services.db.selectFrom('previews').select('width').where('fileId', '=', fileId).execute();

test('a picture past the limit is refused from its header alone, and that of a 200-megapixel phone is not', async () => {
  const whole = blackPng(16_000, 16_000);
  for (const content of [whole, whole.subarray(0, 200), blackPng(24_000, 24_000)]) {
    const { status, body } = await app.user.postFile('/api/files', 'big.png', content);
    expect([status, body]).toEqual([413, { errorCode: 'picture_too_large', params: { max: 210 } }]);
  }
  expect((await app.user.postFile('/api/files', 'phone.png', blackPng(16_384, 12_288))).status).toBe(201);
}, 60_000);

test('one stored before the limit still has a preview, made once for all who ask', async () => {
  const fileId = await storeUnchecked(blackPng(16_000, 16_000));
  const path = await previewPath(fileId);
  const answers = await Promise.all([1, 2, 3, 4].map(() => app.editor.get(`${path}?width=240`)));
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 200]);

  // With the original spoilt, these can only come from what was stored.
  await app.services.db
    .updateTable('files')
    .set({ content: Buffer.from('x') })
    .where('id', '=', fileId)
    .execute();
  for (const width of [240, 100])
    expect((await sharp((await app.editor.get(`${path}?width=${width}`)).bytes).metadata()).width).toBe(
      width,
    );
}, 60_000);

test('a stored picture that cannot be decoded is no server error', async () => {
  const path = await previewPath(await storeUnchecked((await picture()).subarray(0, 60)));
  expect((await app.editor.get(path)).status).toBe(415);
});

test('only a few widths are kept, and they go with their file', async () => {
  const fileId = await app.editor.upload('small.png', await picture());
  const path = await previewPath(fileId);
  for (let width = 20; width < 32; width++) await app.editor.read(`${path}?width=${width}`);
  expect(await previewsOf(fileId)).toHaveLength(8);
  await app.admin.delete(path.replace(/\/files.*/, ''));
  app.advance(2 * 86_400_000);
  await sweepFiles(app.ctx());
  expect(await previewsOf(fileId)).toEqual([]);
});
