import { beforeAll, expect, test } from 'vitest';
import { useApp } from '@support/app';
import { tinyPdf } from '@support/files';

const app = useApp();
const PUBLISHED = {
  news: { title: 'Zanfona assembly', body: 'Agenda' },
  challenges: { title: 'Zanfona poster', deadline: '2026-12-01' },
  employment: { role: 'Zanfona player', startDate: '2026-12-01', closingDate: '2026-11-01' },
  regulations: { title: 'Zanfona law' },
  academy: {
    title: 'Zanfona care',
    topic: 'noise',
    lessons: [{ title: 'One', body: 'Text' }],
    questions: [{ question: 'Loud?', optionA: 'Yes', optionB: 'No', answer: 'a' }],
  },
};
const ids = {};
let stranger, rule;

const publish = async (name: string, values) =>
  app.editor.act(name, (await app.editor.create(name, values)).id, 'publish');
const found = async (account) => JSON.stringify(await account.read('/api/search?q=zanfona'));

beforeAll(async () => {
  stranger = await app.addAccount({ status: 'pending' });
  for (const [name, values] of Object.entries(PUBLISHED)) ids[name] = (await publish(name, values)).id;
  const fileId = await app.editor.upload('rule.pdf', tinyPdf());
  rule = await publish('regulations', { title: 'Zanfona house rules', internal: true, fileId });
});

test('in a new installation it reads nothing that is published', async () => {
  for (const [name, id] of Object.entries(ids)) {
    expect((await stranger.get(`/api/${name}`)).status, name).toBe(403);
    expect((await stranger.get(`/api/${name}/${id}`)).status, name).toBe(404);
  }
  expect((await stranger.post(`/api/employment/${ids.employment}/apply`)).status).toBe(404);
  expect(await found(stranger)).toBe('[]');
  expect((await stranger.read('/api/homepage')).tasks).toEqual([]);
  expect(await stranger.read('/api/profile')).toMatchObject({ readsPublished: false });
});

test('the setting opens all of it but the internal rules', async () => {
  await app.admin.configure('approvals', { openToUnapproved: true });
  for (const [name, id] of Object.entries(ids))
    expect((await stranger.read(`/api/${name}`)).map((record) => record.id)).toEqual([id]);
  for (const end of ['', '/history', `/files/${rule.fileId}`])
    expect((await stranger.get(`/api/regulations/${rule.id}${end}`)).status).toBe(404);
  expect((await stranger.post(`/api/regulations/${rule.id}/acknowledge`)).status).toBe(404);
  expect(await found(stranger)).toMatch('Zanfona law');
  expect(await found(stranger)).not.toMatch('house rules');
  expect(String((await stranger.get('/api/regulations/export?format=csv')).bytes)).not.toMatch('house rules');
  expect((await stranger.read('/api/homepage')).tasks).toEqual([]);
  expect(await found(app.user)).toMatch('house rules');
});

test('it writes a hundred times a day, until it is approved', async () => {
  const account = await app.addAccount({ status: 'pending' });
  const write = () => account.post('/api/contacts', { name: 'Spam' });
  const statuses = (await Promise.all(Array.from({ length: 105 }, write))).map(({ status }) => status);
  expect(statuses.sort()).toEqual([...Array(100).fill(201), ...Array(5).fill(429)]);
  expect((await write()).body).toEqual({ errorCode: 'write_quota_reached', params: { max: 100 } });
  expect((await account.delete('/api/profile/sessions')).status).toBe(200);
  await app.admin.act('users', account.id, 'approve');
  expect((await write()).status).toBe(201);
});
