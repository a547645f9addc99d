import { expect, test } from 'vitest';
import { useApp } from '@support/app';

const app = useApp();
const publish = async (name: string, values) =>
  (await app.editor.act(name, (await app.editor.create(name, values)).id, 'publish')).id;
const mailAbout = async ({ email }, words: string) =>
  (await app.mailTo(email)).filter(({ subject }) => subject.includes(words));

test('an application is mailed to the office, each in their language, and to nobody else', async () => {
  const english = await app.addAccount({ role: 'editor', language: 'gb' });
  const gone = await app.addAccount({ role: 'admin', status: 'disabled' });
  const id = await publish('employment', {
    role: 'Bass',
    startDate: '2026-12-01',
    closingDate: '2026-11-01',
  });
  await app.user.act('employment', id, 'apply');
  const [mail] = await mailAbout(english, 'New application: Bass');
  expect(mail.text).toMatch('user has applied for “Bass”');
  expect(mail.text).toMatch(`/gb/modules/network/employment/${id}`);
  expect(await mailAbout(app.admin, 'Nueva candidatura: Bass')).toHaveLength(1);
  for (const other of [gone, app.partner, app.user2]) expect(await mailAbout(other, 'Bass')).toEqual([]);
});

test('a challenge’s outcome is mailed to those who took part and may still read it', async () => {
  const id = await publish('challenges', { title: 'Poster', deadline: '2026-12-01' });
  await app.admin.configure('approvals', { openToUnapproved: true });
  const stranger = await app.addAccount({ status: 'pending' });
  for (const account of [app.user, stranger]) await account.act('challenges', id, 'join');
  await app.admin.configure('approvals', { openToUnapproved: false });
  await app.editor.act('challenges', id, 'close', { outcome: 'Noa wins' });
  expect(await mailAbout(app.user, 'Poster')).toMatchObject([{ text: expect.stringContaining('Noa wins') }]);
  for (const other of [stranger, app.user2]) expect(await mailAbout(other, 'Poster')).toEqual([]);
});
