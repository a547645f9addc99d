import { expect, test } from 'vitest';
import { useApp } from '@support/app';

const app = useApp();
const BASE = '/api/health-monitoring';

const offer = (values = {}) =>
  app.admin.create('health-monitoring', { userId: app.user.id, offeredOn: '2026-09-01', ...values });

test('an offer is mailed in the person’s language, unless it is entered with its result', async () => {
  const person = await app.addAccount({ language: 'gb' });
  await offer({ userId: person.id, examOn: '2026-09-02', conclusion: 'fit' });
  const { id } = await offer({ userId: person.id });
  expect(await app.mailTo(person.email)).toMatchObject([
    {
      subject: 'You are offered a medical check-up',
      text: expect.stringContaining(`/gb/modules/security/health-monitoring/${id}`),
    },
  ]);
});

test('an offer to someone who may not open it is refused, and neither kept nor mailed', async () => {
  for (const role of ['editor', 'partner']) {
    const person = await app.addAccount({ role });
    const { status, body } = await app.admin.post(BASE, { userId: person.id, offeredOn: '2026-09-01' });
    expect([status, body.errors]).toEqual([400, { userId: 'cannot_answer_offer' }]);
    expect(await app.admin.read(`${BASE}?userId=${person.id}`)).toEqual([]);
    expect(await app.mailTo(person.email)).toEqual([]);
  }
});

test('only the person answers, and may change their mind until there is a conclusion', async () => {
  const { id } = await offer({ status: 'accepted', examOn: '2026-10-20' });
  const path = `${BASE}/${id}`;
  expect(await app.admin.read(`${path}/warnings`)).toEqual([{ code: 'exam_without_consent' }]);
  for (const verb of ['consent', 'refuse']) {
    expect((await app.admin.post(`${path}/${verb}`)).status).toBe(403);
    expect((await app.user2.post(`${path}/${verb}`)).status).toBe(404);
  }
  expect(await app.user.act('health-monitoring', id, 'refuse')).toMatchObject({
    status: 'refused',
    examOn: null,
  });
  expect((await app.admin.patch(path, { examOn: '2026-10-01' })).body.errors).toEqual({
    examOn: 'check_up_refused',
  });
  expect(await app.user.act('health-monitoring', id, 'consent')).toMatchObject({
    status: 'accepted',
    answeredAt: '2026-10-07T10:00:00.000Z',
  });
  await app.admin.update('health-monitoring', id, { examOn: '2026-10-01', conclusion: 'fit' });
  expect((await app.user.post(`${path}/refuse`)).status).toBe(409);
  expect((await app.user.patch(path, { conclusion: 'unfit' })).status).toBe(403);
});

test('editors, partners and colleagues see nothing', async () => {
  const { id } = await offer({ userId: app.editor.id, examOn: '2026-09-02', conclusion: 'fit' });
  for (const reader of [app.editor, app.partner]) {
    for (const path of ['', '/totals', '/export?format=csv'])
      expect((await reader.get(BASE + path)).status).toBe(403);
  }
  for (const reader of [app.editor, app.partner, app.user2])
    expect((await reader.get(`${BASE}/${id}`)).status).toBe(404);
  expect(await app.user2.read(BASE)).toEqual([]);
});

test.each([
  [{ diagnosis: 'x' }, { diagnosis: 'unknown_field' }],
  [{ notes: 'x' }, { notes: 'unknown_field' }],
  [{ conclusion: 'fit' }, { conclusion: 'conclusion_before_exam' }],
  [{ conclusion: 'fit', examOn: '2026-10-08' }, { conclusion: 'conclusion_before_exam' }],
  [{ conclusion: 'fit', examOn: '2026-10-07', adaptations: 'x' }, { adaptations: 'adaptations_not_needed' }],
  [{ examOn: '2026-10-07', nextOn: '2026-10-06' }, { nextOn: 'next_before_exam' }],
])('%j is refused', async (changes, errors) => {
  expect((await app.admin.patch(`${BASE}/${(await offer()).id}`, changes)).body.errors).toEqual(errors);
});

test('a record is never moved to another person, nor imported', async () => {
  const moved = await app.admin.patch(`${BASE}/${(await offer()).id}`, { userId: app.user2.id });
  expect(moved.body.errors).toEqual({ userId: 'check_up_of_another' });
  const imported = await app.superadmin.postFile(
    `${BASE}/import`,
    'a.csv',
    'userId,offeredOn\nuser,01/09/2026\n',
  );
  expect([403, 404]).toContain(imported.status);
});

test('each way of reading is logged, and the person sees who has read', async () => {
  const person = await app.addAccount();
  const { id } = await offer({ userId: person.id });
  const paths = [
    `/${id}/history`,
    `/${id}`,
    `?userId=${person.id}`,
    `/export?format=csv&userId=${person.id}`,
  ];
  for (const path of paths) await app.superadmin.read(BASE + path);
  const history = await person.read(`${BASE}/${id}/history`);
  expect(history.filter(({ actorName }) => actorName === 'superadmin').map(({ action }) => action)).toEqual(
    paths.map(() => 'read'),
  );
});

test('one view, which reads the record, its warnings and its history, is one entry', async () => {
  const { id } = await offer({ userId: (await app.addAccount()).id });
  for (const end of ['', '/warnings', '/history']) await app.superadmin.read(`${BASE}/${id}${end}`);
  const history = await app.admin.read(`${BASE}/${id}/history`);
  expect(history.filter(({ actorName }) => actorName === 'superadmin')).toHaveLength(1);
});

test('the due list has each person’s latest check-up, from thirty days before its next date', async () => {
  const [late, near, far, offeredAgain] = await Promise.all([1, 2, 3, 4].map(() => app.addAccount()));
  await offer({ userId: late.id, nextOn: '2026-09-20' });
  await offer({ userId: near.id, nextOn: '2026-11-06' });
  await offer({ userId: far.id, nextOn: '2026-11-07' });
  await offer({ userId: offeredAgain.id, nextOn: '2026-10-01' });
  await offer({ userId: offeredAgain.id, offeredOn: '2026-10-02' });
  const due = await app.admin.read(`${BASE}?view=due&_sort=nextOn`);
  expect(due.map(({ userId }) => userId)).toEqual([late.id, near.id]);
});
