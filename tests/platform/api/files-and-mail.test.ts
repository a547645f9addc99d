import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { simpleParser } from 'mailparser';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { sweepFiles } from '@platform/server/files/sweep-files';
import { deliverMail } from '@platform/server/mail/deliver-mail';
import { useApp } from '@support/app';
import { picture, tinyPdf } from '@support/files';
import { startSmtp } from '@support/smtp';

describe('an upload', () => {
  const app = useApp();
  const setPicture = (person, pictureId: number) => person.put(`/api/profile/${person.id}`, { pictureId });

  test('is judged by its content', async () => {
    const refusalOf = async (name: string, content) =>
      (await app.user.postFile('/api/files', name, content)).body.errorCode;
    expect(await refusalOf('cv.pdf', '<html><script>1</script>')).toBe('file_content_mismatch');
    expect(await refusalOf('me.jpg', await picture())).toBe('file_content_mismatch');
    expect(await refusalOf('cut.png', (await picture(400, 400)).subarray(0, 120))).toBe(
      'file_content_mismatch',
    );
    expect(await refusalOf('logo.svg', '<svg/>')).toBe('file_type_not_allowed');
    expect(await refusalOf('empty.pdf', '')).toBe('file_empty');
    expect(await refusalOf('big.pdf', Buffer.concat([tinyPdf(), Buffer.alloc(20 * 1024 * 1024)]))).toBe(
      'file_too_large',
    );
    expect((await app.user.post('/api/files', {})).body.errorCode).toBe('file_missing');
  });

  test('goes only into a field of its type, and only for whoever uploaded it', async () => {
    expect((await setPicture(app.user, await app.user.upload('cv.pdf', tinyPdf()))).body.errors).toEqual({
      pictureId: 'file_type_not_allowed',
    });
    expect(
      (await setPicture(app.user2, await app.user.upload('me.png', await picture()))).body.errors,
    ).toEqual({ pictureId: 'file_not_found' });
  });

  test('is previewed small, and swept after a day unless something points at it', async () => {
    const [kept, logoId] = [
      await app.user.upload('me.png', await picture(800, 600)),
      await app.admin.upload('logo.png', await picture()),
    ];
    await setPicture(app.user, kept);
    await app.admin.configure('organisation', { logoId });
    expect(
      (await sharp((await app.user.get(`/api/profile/files/${kept}?width=64`)).bytes).metadata()).width,
    ).toBe(64);
    app.advance(25 * 3_600_000);
    const recent = await app.user.upload('new.png', await picture());
    await sweepFiles(app.ctx());
    expect(
      (await app.services.db.selectFrom('files').select('id').orderBy('id').execute()).map(({ id }) => id),
    ).toEqual([kept, logoId, recent]);
  });

  test('arrives whole when its text starts like compressed data', async () => {
    const text = '80 seats. '.repeat(300);
    const curriculumId = await app.user2.upload('notes.txt', text);
    await app.user2.put(`/api/profile/${app.user2.id}`, { curriculumId });
    const { headers, bytes } = await app.user2.get(`/api/profile/files/${curriculumId}`, {
      'accept-encoding': 'gzip',
    });
    expect([headers['content-encoding'], String(bytes)]).toEqual([undefined, text]);
  });
});

describe('the outbox', () => {
  const app = useApp();
  const entry = (recipient: string) =>
    app.services.db.selectFrom('outbox').selectAll().where('recipient', '=', recipient).executeTakeFirst();

  test('retries while the server is down, erases what it has sent, and gives up on a refused address', async () => {
    await app.smtp.close();
    for (const name of ['noa', 'unknown'])
      await app.admin.create('users', { name, email: `${name}@example.org` });
    await deliverMail(app.ctx());
    expect(await entry('noa@example.org')).toMatchObject({
      status: 'pending',
      attempts: 1,
      lastError: expect.stringContaining('ECONNREFUSED'),
    });

    const onRcptTo = ({ address }, _, done) =>
      done(
        address.startsWith('unknown')
          ? Object.assign(new Error('No such user'), { responseCode: 550 })
          : undefined,
      );
    const smtp = await startSmtp(app.smtp.port, { onRcptTo });
    app.advance(60_000);
    await Promise.all([deliverMail(app.ctx()), deliverMail(app.ctx())]);
    await smtp.close();
    expect(smtp.inbox.map(({ recipients }) => recipients)).toEqual([['noa@example.org']]);
    expect(await entry('noa@example.org')).toMatchObject({ status: 'sent', body: null });
    expect(await entry('unknown@example.org')).toMatchObject({
      status: 'failed',
      body: null,
      lastError: expect.stringContaining('No such user'),
    });
  });
});

describe('without an SMTP server', () => {
  const app = useApp({ env: { SMTP_URL: '' } });

  test('each mail is an .eml file', async () => {
    await app.guest.post('/api/password/forgot', { email: 'user@example.org' });
    await deliverMail(app.ctx());
    const folder = join(app.env.DATA_DIR, 'mail');
    const [file, ...others] = readdirSync(folder);
    expect([file.endsWith('.eml'), others]).toEqual([true, []]);
    expect(await simpleParser(readFileSync(join(folder, file)))).toMatchObject({
      to: { text: 'user@example.org' },
      text: expect.stringMatching(/^\d{8}$/m),
    });
  });
});
