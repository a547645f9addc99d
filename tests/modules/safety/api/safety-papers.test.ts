import { describe, expect, test } from 'vitest';
import { useApp } from '@support/app';
import { pdfText, tinyPdf } from '@support/files';

const app = useApp();

const PAPERS = {
  ppe: { item: 'Boots', equipment: 'footwear', deliveredOn: '2025-01-10' },
  training: { course: 'Ladders', topic: 'work_at_height', date: '2025-01-10' },
};
const file = (resource: string, values = {}) =>
  app.editor.create(resource, { ...PAPERS[resource], userId: app.user.id, ...values });

describe.each([
  ['ppe', 'item', 'equipment', 'deliveredOn'],
  ['training', 'course', 'topic', 'date'],
])('%s', (resource, name, kind, date) => {
  const base = `/api/${resource}`;

  test('is acknowledged by its person alone, and again after a change', async () => {
    const { id, acknowledgedAt } = await file(resource, { acknowledgedAt: '2026-01-01T00:00:00.000Z' });
    expect(acknowledgedAt).toBeNull();
    const statuses = [];
    for (const other of [app.admin, app.editor, app.partner, app.user2])
      statuses.push((await other.post(`${base}/${id}/acknowledge`)).status);
    expect(statuses).toEqual([403, 403, 404, 404]);

    const waiting = () => app.user.read(`${base}?view=unacknowledged&id=${id}`);
    expect(await waiting()).toHaveLength(1);
    expect((await app.user.act(resource, id, 'acknowledge')).acknowledgedAt).toBe('2026-10-07T10:00:00.000Z');
    await app.editor.update(resource, id, { [name]: PAPERS[resource][name] });
    expect(await waiting()).toHaveLength(0);
    await app.editor.update(resource, id, { [name]: 'Something else' });
    expect(await waiting()).toHaveLength(1);
  });

  test('waits for no acknowledgement from a partner or a disabled account', async () => {
    const leaver = await app.addAccount();
    const papers = [];
    for (const { id } of [app.partner, leaver, app.editor]) papers.push(await file(resource, { userId: id }));
    await app.admin.act('users', leaver.id, 'disable');
    const waiting = (await app.admin.read(`${base}?view=unacknowledged`)).map(({ id }) => id);
    expect(papers.map(({ id }) => waiting.includes(id))).toEqual([false, false, true]);
  });

  test('cannot be written by a member, or dated in the future', async () => {
    const paper = { ...PAPERS[resource], userId: app.user.id };
    expect((await app.user.post(base, paper)).status).toBe(403);
    expect((await app.editor.post(base, { ...paper, [date]: '2026-10-08' })).body.errors).toEqual({
      [date]: 'not_yet_happened',
    });
  });

  test('shows as expiring until something of its kind outlasts it', async () => {
    const { id: userId } = await app.addAccount();
    const expiring = async () =>
      (await app.editor.read(`${base}?view=expiring&userId=${userId}&_sort=expiresOn`)).map(
        (paper) => `${paper[name]} ${paper.validity}`,
      );
    await file(resource, { userId, [name]: 'Old', expiresOn: '2026-10-06' });
    await file(resource, { userId, [name]: 'Near', [kind]: 'other', expiresOn: '2026-11-06' });
    await file(resource, { userId, [name]: 'Far', [kind]: 'other', expiresOn: '2026-11-07' });
    await file(resource, { userId, [name]: 'Forgotten', [kind]: 'other', expiresOn: '2026-07-08' });
    expect(await expiring()).toEqual(['Old expired', 'Near expiring']);
    await file(resource, { userId, [name]: 'New' });
    await file(resource, { userId, [name]: 'NEAR', [kind]: 'other', expiresOn: '2028-01-01' });
    expect(await expiring()).toEqual([]);
  });
});

test('attaching the certificate keeps the acknowledgement, and only its person and the office read it', async () => {
  const { id } = await file('training');
  await app.user.act('training', id, 'acknowledge');
  const certificateId = await app.editor.upload('certificate.pdf', tinyPdf());
  expect((await app.editor.update('training', id, { certificateId })).acknowledgedAt).not.toBeNull();
  const path = `/api/training/${id}/files/${certificateId}`;
  expect([(await app.user.get(path)).status, (await app.user2.get(path)).status]).toEqual([200, 404]);
});

test('the receipt says what was delivered and, once it is, when it was acknowledged', async () => {
  const { id } = await file('ppe', { item: '<b>Boots</b> & {{laces}}', size: '43' });
  const path = `/api/ppe/${id}/receipt`;
  const receipt = async () => pdfText((await app.user.get(path, { 'accept-language': 'en-GB' })).bytes);
  expect(await receipt()).toMatch(/<b>Boots<\/b> & {{laces}}.*Safety footwear.*43.*10\/01\/2025/);
  expect(await receipt()).not.toContain('Acknowledged by');
  await app.user.act('ppe', id, 'acknowledge');
  expect(await receipt()).toContain('Acknowledged by user from their account on 07/10/2026 12:00');
  for (const other of [app.user2, app.partner]) expect((await other.get(path)).status).toBe(404);
});

describe('the grid', () => {
  test('has a line for each member, trained or not, and the record that lasts longest', async () => {
    const trained = await app.addAccount({ name: 'Ñandú Grella' });
    const untrained = await app.addAccount({ name: 'Nuno Grella' });
    const userId = trained.id;
    const longest = await file('training', { userId, expiresOn: '2027-01-01' });
    await file('training', { userId, course: 'LADDERS', expiresOn: '2026-01-01' });
    await file('training', { userId, course: 'Plasters', topic: 'first_aid', expiresOn: '2026-10-06' });

    const grid = await app.editor.read('/api/training/grid?q=grella');
    expect(grid.courses.map(({ topic }) => topic)).toEqual(['work_at_height', 'first_aid']);
    expect(grid.people).toMatchObject([
      { userId: untrained.id, cells: [null, null] },
      { userId, cells: [{ trainingId: longest.id, validity: 'valid' }, { validity: 'expired' }] },
    ]);
    expect(await app.editor.read('/api/training/grid?q=grella&topic=first_aid&size=1&page=2')).toMatchObject({
      total: 2,
      people: [{ userId, cells: [{ validity: 'expired' }] }],
    });
    const project = await app.admin.create('projects', { name: 'Duo', members: [{ userId }] });
    expect((await app.editor.read(`/api/training/grid?projectId=${project.id}`)).total).toBe(1);
  });

  test('shows a member their own line alone, and a partner nothing', async () => {
    expect(await app.user2.read('/api/training/grid')).toEqual({
      courses: [],
      people: [{ userId: app.user2.id, name: 'user2', cells: [] }],
      total: 1,
    });
    expect((await app.partner.get('/api/training/grid')).status).toBe(403);
    expect((await app.admin.get('/api/training/grid?topic=juggling')).status).toBe(400);
  });
});
