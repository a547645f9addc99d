import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { clipping } from '@modules/clipping/resource';
import { inTransaction } from '@platform/server/context';
import { insertRow } from '@platform/server/crud/write-rows';
import { useApp } from '@support/app';
import { pdfPages, pdfText, picture, tinyPdf } from '@support/files';

const app = useApp();
const ENGLISH = { 'accept-language': 'en' };

const project = async (name: string) =>
  (await app.admin.create('projects', { name, members: [{ userId: app.user.id }] })).id;

describe.each([
  ['clipping', { outlet: 'O Diario', date: '2026-09-01', headline: 'Sold out' }],
  ['material', { materialType: 'biography', title: 'About us', text: 'A trio.' }],
])('%s', (name, values) => {
  test('is managed by the members of its project, and is absent for other members', async () => {
    const projectId = await project('Theirs');
    const { id } = await app.user.create(name, { ...values, projectId });
    const url = `/api/${name}/${id}`;
    expect((await app.user2.get(url)).status).toBe(404);
    expect((await app.user2.delete(url)).status).toBe(404);
    const refused = { projectId: 'unknown_reference' };
    expect((await app.user2.post(`/api/${name}`, { ...values, projectId })).body.errors).toEqual(refused);
    const foreign = await app.admin.create('projects', { name: 'Not theirs' });
    expect((await app.user.patch(url, { projectId: foreign.id })).body.errors).toEqual(refused);
    expect((await app.user.patch(url, { link: 'data:text/html,x' })).body.errors).toEqual({
      link: 'invalid_url',
    });

    expect([(await app.partner.get(url)).status, (await app.partner.patch(url, values)).status]).toEqual([
      200, 403,
    ]);
    expect([(await app.editor.patch(url, values)).status, (await app.editor.delete(url)).status]).toEqual([
      200, 403,
    ]);
    expect((await app.admin.delete(`/api/projects/${projectId}`)).body.params).toEqual({ resource: name });
    expect((await app.user.delete(url)).status).toBe(200);
  });
});

describe('the press dossier', () => {
  const dossier = (account, query: string) => account.get(`/api/clipping/dossier?${query}`, ENGLISH);

  test('is dated, and holds the filtered clippings newest first, as they were typed', async () => {
    const projectId = await project('Lúa de Xeada');
    const add = (date: string, headline: string, more = {}) =>
      app.user.create('clipping', { projectId, outlet: 'O Diario', date, headline, ...more });
    await add('2026-03-01', 'Too early');
    await add('2026-05-02', '<b>R&D</b> {{count}}', {
      fileId: await app.user.upload('scan.png', await picture()),
    });
    await add('2026-09-03', 'Sold out', {
      medium: 'radio',
      quote: 'Sen unha nota de máis',
      link: 'https://example.org/ñ?a=(1)',
      fileId: await app.user.upload('page.pdf', tinyPdf()),
    });
    const { bytes, headers } = await dossier(app.partner, `projectId=${projectId}&date_gte=2026-04-01`);
    expect(headers['content-disposition']).toContain('Press dossier Lua de Xeada 2026-10-07.pdf');
    const text = await pdfText(bytes);
    expect(text).toMatch(
      /Press dossier 07\/10\/2026 Lúa de Xeada 2 mentions, from 02\/05\/2026 to 03\/09\/2026/,
    );
    expect(text).toMatch(/Radio · 03\/09\/2026 Sold out “Sen unha nota de máis”.*<b>R&D<\/b> {{count}}/);
    expect(text).not.toContain('Too early');
    expect(bytes.toString('latin1').match(/\/DCTDecode/g)).toHaveLength(1);
    expect((await dossier(app.user2, `projectId=${projectId}`)).body.errorCode).toBe('dossier_empty');
  });

  test('runs over pages without parting a clipping, up to its limit', async () => {
    const projectId = await project('Famous');
    await inTransaction(app.ctx(), async (ctx) => {
      for (let n = 1; n <= 201; n++) {
        const date = n <= 30 ? '2026-01-01' : '2025-01-01';
        await insertRow(ctx, clipping, {
          projectId,
          outlet: 'Outlet',
          date,
          headline: `Opens${n}`,
          quote: `${'word '.repeat(60)}Ends${n}`,
        });
      }
    });
    const pages = await pdfPages(
      (await dossier(app.user, `projectId=${projectId}&date_gte=2026-01-01`)).bytes,
    );
    const numbers = (page: string, word: string) => page.match(new RegExp(`(?<=${word})\\d+`, 'g'));
    expect(pages.length).toBeGreaterThan(2);
    expect(pages.flatMap((page) => numbers(page, 'Opens'))).toHaveLength(30);
    for (const page of pages) expect(numbers(page, 'Ends')).toEqual(numbers(page, 'Opens'));
    expect((await dossier(app.user, `projectId=${projectId}`)).body).toEqual({
      errorCode: 'dossier_too_long',
      params: { max: 200 },
    });
  });
});

describe('a piece of material', () => {
  test('needs what its type is made of', async () => {
    const projectId = await project('Checks');
    const errorsOf = async (values) =>
      (await app.user.post('/api/material', { projectId, title: 'A', ...values })).body.errors;
    expect(await errorsOf({ materialType: 'rider' })).toEqual({ fileId: 'text_link_or_file' });
    expect(await errorsOf({ materialType: 'video_link', text: 'Soon' })).toEqual({ link: 'required' });
    const fileId = await app.user.upload('a.pdf', tinyPdf());
    expect(await errorsOf({ materialType: 'photo', fileId })).toEqual({ fileId: 'not_a_picture' });
    expect(
      await app.user.create('material', { projectId, title: 'A', materialType: 'poster', fileId }),
    ).toMatchObject({ hasPreview: false });
    expect((await app.user.postFile('/api/files', 'photo.png', tinyPdf())).body.errorCode).toBe(
      'file_content_mismatch',
    );
  });
});

describe('the press kit', () => {
  const kit = (account, projectId) => account.get(`/api/material/press-kit?projectId=${projectId}`, ENGLISH);
  const addPhoto = async (projectId: number, title: string, more = {}) =>
    app.user.create('material', {
      projectId,
      title,
      materialType: 'photo',
      fileId: await app.user.upload('IMG.PNG', await picture()),
      ...more,
    });

  test('holds the files whose rights are current, with their credits, links and texts', async () => {
    const projectId = await project('Farol');
    const current = await addPhoto(projectId, 'Estrea', { credit: 'Lucía', rightsExpireOn: '2026-10-07' });
    const expired = await addPhoto(projectId, 'Old tour', { rightsExpireOn: '2026-10-06' });
    await addPhoto(await project('Another'), 'Not ours');
    await app.user.create('material', {
      projectId,
      title: 'Live',
      materialType: 'video_link',
      link: 'https://example.org/v',
    });
    await app.user.create('material', {
      projectId,
      title: 'Us',
      materialType: 'biography',
      text: 'Compañía de monicreques.',
    });
    expect([current, expired]).toMatchObject([{ expired: false, hasPreview: true }, { expired: true }]);
    expect(await app.user.read(`/api/material/${expired.id}/warnings`)).toMatchObject([
      { code: 'rights_expired' },
    ]);
    expect(await app.user.read(`/api/material?view=expiring&projectId=${projectId}`)).toHaveLength(2);

    const { bytes, headers } = await kit(app.user, projectId);
    expect(headers['content-disposition']).toContain('Press kit Farol 2026-10-07.zip');
    const files = unzipSync(bytes);
    expect(Object.keys(files)).toEqual(['Contents and credits.txt', 'Photo/Estrea.png']);
    expect(Buffer.from(files['Photo/Estrea.png'])).toEqual(await picture());
    const index = strFromU8(files['Contents and credits.txt']);
    for (const line of ['Credit: Lucía', 'Link: https://example.org/v', 'Compañía de monicreques.'])
      expect(index).toContain(line);
    expect(index).not.toContain('Old tour');
  });

  test('gives every title a file name of its own, inside its folder', async () => {
    const projectId = await project('Names');
    for (const title of ['../../up', 'C:\\a|b?', 'Lúa', 'LUA', 'nul', '...', 'ñ'.repeat(200)])
      await addPhoto(projectId, title);
    expect(Object.keys(unzipSync((await kit(app.user, projectId)).bytes)).slice(1)).toEqual(
      ['up', 'C-a-b-', 'Lúa', 'LUA (2)', 'nul_', 'file', 'ñ'.repeat(60)].map((stem) => `Photo/${stem}.png`),
    );
  });

  test('is refused to other members, when empty and when too large', async () => {
    const projectId = await project('Refusals');
    expect((await kit(app.user, projectId)).body.errorCode).toBe('press_kit_empty');
    const { fileId } = await addPhoto(projectId, 'Huge');
    expect([(await kit(app.user2, projectId)).status, (await kit(app.partner, projectId)).status]).toEqual([
      404, 200,
    ]);
    expect((await kit(app.user, 'abc')).status).toBe(400);
    await app.services.db
      .updateTable('files')
      .set({ size: 501 * 1024 * 1024 })
      .where('id', '=', fileId)
      .execute();
    expect((await kit(app.user, projectId)).body).toEqual({
      errorCode: 'press_kit_too_large',
      params: { max: 500 },
    });
  });
});
