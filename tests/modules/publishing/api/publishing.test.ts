import { describe, expect, test } from 'vitest';
import { publishDueNews } from '@modules/news/server/module';
import { useApp } from '@support/app';
import { picture } from '@support/files';

const app = useApp();

const DRAFTS = {
  challenges: { title: 'Poster', deadline: '2026-12-01' },
  employment: { role: 'Rigger', startDate: '2026-12-10', closingDate: '2026-12-01' },
  news: { title: 'Assembly', body: 'On Saturday.' },
  regulations: { title: 'The van' },
};

describe.each(Object.entries(DRAFTS))('%s', (name, values) => {
  const idsFor = async (account) => (await account.read(`/api/${name}`)).map(({ id }) => id);

  test('is read outside the office only while it is published', async () => {
    const { id, status } = await app.editor.create(name, { ...values, status: 'published' });
    expect(status).toBe('draft');
    const seenBy = async (account) => [
      (await account.get(`/api/${name}/${id}`)).status,
      (await account.get(`/api/${name}/${id}/history`)).status,
      (await idsFor(account)).includes(id),
    ];
    for (const reader of [app.user, app.partner]) expect(await seenBy(reader)).toEqual([404, 404, false]);
    await app.editor.act(name, id, 'publish');
    for (const reader of [app.user, app.partner]) expect(await seenBy(reader)).toEqual([200, 200, true]);
    await app.editor.act(name, id, 'unpublish');
    for (const reader of [app.user, app.partner]) expect(await seenBy(reader)).toEqual([404, 404, false]);
  });

  test('is written by the office alone, and deleted by admins alone', async () => {
    const { id } = await app.editor.create(name, values);
    await app.editor.act(name, id, 'publish');
    const url = `/api/${name}/${id}`;
    for (const reader of [app.user, app.partner]) {
      const answers = [
        await reader.post(`/api/${name}`, values),
        await reader.patch(url, values),
        await reader.post(`${url}/publish`),
        await reader.post(`${url}/unpublish`),
        await reader.delete(url),
      ];
      expect(answers.map(({ status }) => status)).toEqual([403, 403, 403, 403, 403]);
    }
    expect((await app.editor.delete(url)).status).toBe(403);
    expect((await app.admin.delete(url)).status).toBe(200);
  });
});

describe('an article', () => {
  const article = async (values = {}) => (await app.editor.create('news', { ...DRAFTS.news, ...values })).id;
  const isVisible = async (id: number) => (await app.user.get(`/api/news/${id}`)).status === 200;

  test('keeps its picture from members until it is published', async () => {
    const pictureId = await app.editor.upload('cover.png', await picture());
    const id = await article({ pictureId });
    expect((await app.user.get(`/api/news/${id}/files/${pictureId}`)).status).toBe(404);
    expect(await app.editor.act('news', id, 'publish')).toMatchObject({ publishDate: '2026-10-07' });
    expect((await app.user.get(`/api/news/${id}/files/${pictureId}`)).status).toBe(200);
  });

  test('leaves the list when its date is moved into the future, and comes back with it', async () => {
    const id = await article();
    await app.editor.act('news', id, 'publish');
    await app.editor.update('news', id, { publishDate: '2026-11-01' });
    expect(await isVisible(id)).toBe(false);
    await app.editor.update('news', id, { publishDate: '2026-10-01' });
    expect(await isVisible(id)).toBe(true);
  });

  test('with a future date appears at midnight in the organisation’s time zone; a draft never does', async () => {
    const [scheduled, draft] = [
      await article({ publishDate: '2026-10-09' }),
      await article({ publishDate: '2026-10-09' }),
    ];
    expect((await app.editor.act('news', scheduled, 'publish')).status).toBe('scheduled');
    app.setNow('2026-10-08T21:59:00Z');
    await publishDueNews(app.ctx());
    expect(await isVisible(scheduled)).toBe(false);
    app.setNow('2026-10-08T22:00:00Z');
    await publishDueNews(app.ctx());
    expect([await isVisible(scheduled), await isVisible(draft)]).toEqual([true, false]);
  });
});

describe('an internal regulation', () => {
  async function published(values = {}) {
    const { id } = await app.editor.create('regulations', {
      title: 'Keys',
      internal: true,
      summary: 'Return them.',
      ...values,
    });
    return (await app.editor.act('regulations', id, 'publish')).id;
  }
  const acknowledge = (account, id: number, body?) =>
    account.post(`/api/regulations/${id}/acknowledge`, body);
  const inView = async (account, view: string, id: number) =>
    (await account.read(`/api/regulations?view=${view}&id=${id}`)).length === 1;

  test('is acknowledged once by each member, and the office sees who is missing', async () => {
    const id = await published();
    expect(await inView(app.user, 'to_acknowledge', id)).toBe(true);
    expect((await acknowledge(app.user, id)).body.acknowledgement).toBe('done');
    expect((await acknowledge(app.user, id)).body.errorCode).toBe('regulation_acknowledged');
    expect(await inView(app.user, 'to_acknowledge', id)).toBe(false);
    expect((await app.user2.read(`/api/regulations/${id}`)).acknowledgement).toBe('pending');
    expect(await app.editor.read(`/api/regulations/${id}/readers`)).toEqual([
      { userId: app.user.id, name: 'user', acknowledgedAt: app.ctx().now.toISOString() },
      { userId: app.user2.id, name: 'user2', acknowledgedAt: null },
    ]);
    expect((await app.admin.delete(`/api/regulations/${id}`)).body.errorCode).toBe('record_in_use');
  });

  test('tells nobody outside the office who has read it, and asks nothing of a partner', async () => {
    const id = await published();
    await acknowledge(app.user, id);
    for (const reader of [app.user2, app.partner])
      expect((await reader.get(`/api/regulations/${id}/readers`)).status).toBe(403);
    expect(await app.user2.read('/api/regulation-acknowledgements')).toEqual([]);
    expect((await acknowledge(app.partner, id)).status).toBe(403);
    expect(await inView(app.partner, 'to_acknowledge', id)).toBe(false);
  });

  test('must be acknowledged again when its wording changes, but not when its topic does', async () => {
    const id = await published();
    await acknowledge(app.user, id);
    const seen = await app.editor.update('regulations', id, { topic: 'safety' });
    expect(await inView(app.user, 'to_acknowledge', id)).toBe(false);
    expect(
      (await app.editor.update('regulations', id, { summary: 'Return them the same day.' })).edition,
    ).toBe(2);
    expect(await inView(app.user, 'to_acknowledge', id)).toBe(true);
    expect((await acknowledge(app.user, id, { version: seen.version })).body.errorCode).toBe('stale_version');
    await acknowledge(app.user, id);
    const given = await app.admin.read(`/api/regulation-acknowledgements?regulationId=${id}`);
    expect(given.map(({ edition }) => edition)).toEqual([1, 2]);
  });

  test('is the only kind that is acknowledged, and only asked for until it lapses', async () => {
    expect((await acknowledge(app.user, await published({ internal: false }))).status).toBe(409);
    const lapsed = await published({ inForceTo: '2026-09-30' });
    const coming = await published({ inForceFrom: '2027-01-01' });
    expect([
      await inView(app.user, 'in_force', lapsed),
      await inView(app.user, 'to_acknowledge', lapsed),
    ]).toEqual([false, false]);
    expect([
      await inView(app.user, 'in_force', coming),
      await inView(app.user, 'to_acknowledge', coming),
    ]).toEqual([false, true]);
    expect(await inView(app.user, 'in_force', await published())).toBe(true);
  });

  test('takes only a web link', async () => {
    const { body } = await app.editor.post('/api/regulations', { title: 'Law', link: 'javascript:alert(1)' });
    expect(body.errors).toEqual({ link: 'invalid_url' });
  });
});
