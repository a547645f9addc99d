import { describe, expect, test } from 'vitest';
import { useApp } from '@support/app';

const app = useApp();

const question = (answer: string) => ({
  question: 'Which?',
  optionA: 'One',
  optionB: 'Two',
  optionC: 'Three',
  answer,
});
const COURSE = {
  title: 'Lifting',
  topic: 'manual_handling',
  hours: 2,
  lessons: [{ title: 'Knees', body: 'Bend **them**.' }],
  questions: [...'bacb'].map(question),
};
const answering = (letters: string) => ({ answers: [...letters].map((answer) => ({ answer })) });

async function publish(values = {}) {
  const { id } = await app.editor.create('academy', { ...COURSE, ...values });
  return app.editor.act('academy', id, 'publish');
}
const complete = (who, { id }, letters: string) =>
  who.post(`/api/academy/${id}/complete`, answering(letters));
const progressIn = async (who, { id }) =>
  (await who.read('/api/academy/progress')).find(({ academyId }) => academyId === id);
const recordsOf = ({ id }) => app.admin.read(`/api/training?academyId=${id}`);

describe('publishing', () => {
  test('only the office sees a draft, and only it publishes or unpublishes', async () => {
    const { id } = await app.editor.create('academy', COURSE);
    const path = `/api/academy/${id}`;
    expect((await app.user.get(path)).status).toBe(404);
    await app.editor.act('academy', id, 'publish');
    for (const reader of [app.user, app.partner]) {
      expect((await reader.read(path)).lessons).toMatchObject(COURSE.lessons);
      expect((await reader.post(`${path}/publish`)).status).toBe(403);
      expect((await reader.post(`${path}/unpublish`)).status).toBe(403);
    }
    await app.editor.act('academy', id, 'unpublish');
    expect((await complete(app.user, { id }, 'bacb')).status).toBe(404);
  });

  test('a published course needs a lesson and a question, and a key that points at an option', async () => {
    const { id } = await app.editor.create('academy', { ...COURSE, questions: [] });
    expect((await app.editor.post(`/api/academy/${id}/publish`)).body.errorCode).toBe('course_incomplete');
    const path = `/api/academy/${(await publish()).id}`;
    expect((await app.editor.patch(path, { lessons: [] })).body.errors).toEqual({
      lessons: 'course_incomplete',
    });
    expect((await app.editor.patch(path, { questions: [question('d')] })).body.errors).toEqual({
      'questions.0.answer': 'no_such_option',
    });
  });
});

describe('the answer key', () => {
  test('is read by the office, and refused by name to a learner or a partner', async () => {
    const path = `/api/academy/${(await publish()).id}/answer-key`;
    expect(await app.editor.read(path)).toEqual([...'bacb']);
    for (const reader of [app.user, app.partner]) {
      expect(await reader.get(path)).toMatchObject({
        status: 403,
        body: { errorCode: 'answer_key_private' },
      });
    }
  });

  test('makes no difference to anything that they can read', async () => {
    const course = await publish();
    await app.editor.update('academy', course.id, { questions: [...'cccc'].map(question) });
    const paths = ['', `/${course.id}`, `/${course.id}/history`, '?q=lifting', '?q=c', '/export?format=csv'];
    async function everything() {
      const answers = [];
      for (const reader of [app.user, app.partner])
        for (const path of paths) answers.push(await reader.get(`/api/academy${path}`));
      expect(answers.map(({ status }) => status)).toEqual(answers.map(() => 200));
      return answers.map(({ bytes }) => String(bytes));
    }
    const before = await everything();
    expect(before.join()).not.toContain('"answer"');
    await app.services.db
      .updateTable('academy_questions')
      .set({ answer: 'a' })
      .where('parentId', '=', course.id)
      .execute();
    expect(await everything()).toEqual(before);
  });

  test.each(['questions.answer=b', 'questions.answer_like=b', '_sort=questions.answer'])(
    'cannot be asked for with %s',
    async (query) => {
      expect((await app.user.get(`/api/academy?${query}`)).status).toBe(400);
    },
  );
});

describe('the quiz', () => {
  test('a fail gives a score alone; a pass writes one training record', async () => {
    const course = await publish({ validMonths: 24 });
    const failed = await complete(app.user, course, 'baaa');
    expect(String(failed.bytes)).not.toContain('"answer"');
    expect(await progressIn(app.user, course)).toEqual({
      academyId: course.id,
      lastMark: { correct: 2, total: 4, passed: false },
      triesLeft: 2,
    });
    expect(await recordsOf(course)).toEqual([]);

    await complete(app.user, course, 'baca');
    expect((await complete(app.user, course, 'bacb')).body.errorCode).toBe('course_already_passed');
    expect(await recordsOf(course)).toMatchObject([
      {
        userId: app.user.id,
        course: 'Lifting',
        topic: 'manual_handling',
        hours: 2,
        date: '2026-10-07',
        expiresOn: '2028-10-07',
      },
    ]);
    expect(await progressIn(app.user2, course)).toBeUndefined();
    expect((await app.admin.delete(`/api/academy/${course.id}`)).body).toEqual({
      errorCode: 'record_in_use',
      params: { resource: 'training' },
    });
  });

  test('a partner cannot take it', async () => {
    expect((await complete(app.partner, await publish(), 'bacb')).status).toBe(403);
  });

  test('answers that do not fit it are refused, and cost no try', async () => {
    const course = await publish();
    expect((await complete(app.user, course, 'bac')).body.errors).toEqual({
      answers: 'answer_every_question',
    });
    expect((await complete(app.user, course, 'bacd')).body.errors).toEqual({
      'answers.3.answer': 'no_such_option',
    });
    await app.editor.update('academy', course.id, { questions: [...'aaaa'].map(question) });
    const outdated = { ...answering('bacb'), version: course.version };
    expect((await app.user.post(`/api/academy/${course.id}/complete`, outdated)).status).toBe(409);
    expect(await progressIn(app.user, course)).toBeUndefined();
  });

  test('there are three tries a day, even sent at once', async () => {
    const course = await publish();
    const tries = await Promise.all([1, 2, 3, 4, 5].map(() => complete(app.user, course, 'aaaa')));
    expect(tries.map(({ status }) => status).sort()).toEqual([200, 200, 200, 429, 429]);
    expect((await complete(app.user, course, 'bacb')).body.errorCode).toBe('no_tries_left');
    app.setNow('2026-10-07T22:00:00Z');
    expect((await complete(app.user, course, 'bacb')).status).toBe(200);
  });

  test('a pass can be renewed in its last thirty days', async () => {
    app.setNow('2026-10-10T10:00:00Z');
    const course = await publish({ validMonths: 12 });
    await complete(app.user, course, 'bacb');
    app.setNow('2027-09-09T10:00:00Z');
    expect((await complete(app.user, course, 'bacb')).status).toBe(409);
    app.setNow('2027-09-10T10:00:00Z');
    await complete(app.user, course, 'bacb');
    expect((await recordsOf(course)).map(({ expiresOn }) => expiresOn)).toEqual(['2028-09-10', '2027-10-10']);
  });
});
