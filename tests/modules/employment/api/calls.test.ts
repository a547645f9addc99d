import { beforeEach, describe, expect, test } from 'vitest';
import { useApp } from '@support/app';
import { tinyPdf } from '@support/files';

const app = useApp();
beforeEach(() => app.setNow('2026-10-07T10:00:00Z'));

async function publish(resource: string, values) {
  const { id } = await app.editor.create(resource, values);
  await app.editor.act(resource, id, 'publish');
  return id;
}

describe('a challenge', () => {
  const challenge = () => publish('challenges', { title: 'Poster', deadline: '2026-10-20' });
  const attempt = async (account, id: number, verb: string, body?) => {
    const answer = await account.post(`/api/challenges/${id}/${verb}`, body);
    return answer.body.errorCode ?? answer.status;
  };

  test('is joined once, even by two requests at the same time', async () => {
    const id = await challenge();
    const answers = await Promise.all([attempt(app.user, id, 'join'), attempt(app.user, id, 'join')]);
    expect(answers.sort()).toEqual([200, 'already_joined']);
    expect(await app.user.read(`/api/challenges/${id}`)).toMatchObject({ participants: 1, joined: true });
    expect(await app.user2.read(`/api/challenges/${id}`)).toMatchObject({ participants: 1, joined: false });
    expect(await app.user.read(`/api/challenges?view=mine&id=${id}`)).toHaveLength(1);
    expect(await app.user2.read(`/api/challenges?view=mine&id=${id}`)).toEqual([]);
  });

  test('closes at the end of its deadline in Madrid, for joining, submitting and leaving', async () => {
    const id = await challenge();
    app.setNow('2026-10-20T21:59:00Z');
    expect(await attempt(app.user, id, 'join')).toBe(200);
    expect(await app.user.read(`/api/challenges?view=open&id=${id}`)).toMatchObject([{ open: true }]);
    app.setNow('2026-10-20T22:00:00Z');
    const late = await app.user2.post(`/api/challenges/${id}/join`);
    expect([late.status, late.body]).toEqual([
      409,
      { errorCode: 'deadline_passed', params: { date: '20/10/2026' } },
    ]);
    expect(await attempt(app.user, id, 'submit', { submission: 'Late' })).toBe('deadline_passed');
    expect(await attempt(app.user, id, 'leave')).toBe('deadline_passed');
    expect(await app.user.read(`/api/challenges?view=open&id=${id}`)).toEqual([]);
  });

  test('shows a submission and its file to its author and the office alone', async () => {
    const id = await challenge();
    const fileId = await app.user.upload('sketch.pdf', tinyPdf());
    await app.user.act('challenges', id, 'join');
    await app.user.act('challenges', id, 'submit', { submission: 'First idea' });
    await app.user.act('challenges', id, 'submit', { submission: 'Better idea', fileId });
    const entries = await app.editor.read(`/api/challenge-entries?challengeId=${id}`);
    expect(entries).toMatchObject([{ userId: app.user.id, submission: 'Better idea', status: 'sent' }]);
    const file = `/api/challenge-entries/${entries[0].id}/files/${fileId}`;
    const statuses = [];
    for (const account of [app.user, app.editor, app.user2, app.partner])
      statuses.push((await account.get(file)).status);
    expect(statuses).toEqual([200, 200, 404, 404]);
    expect(await app.user2.read(`/api/challenge-entries?challengeId=${id}`)).toEqual([]);
    const history = await app.user2.read(`/api/challenges/${id}/history`);
    expect(history.map(({ actorName }) => actorName)).toEqual(['editor']);
  });

  test('refuses work that is empty, badly linked, in another’s file or from someone who has not joined', async () => {
    const id = await challenge();
    expect(await attempt(app.user, id, 'submit', { submission: 'Idea' })).toBe('not_joined');
    await app.user.act('challenges', id, 'join');
    const errorsOf = async (body) => (await app.user.post(`/api/challenges/${id}/submit`, body)).body.errors;
    expect(await errorsOf({ submission: ' ' })).toEqual({ submission: 'text_link_or_file' });
    expect(await errorsOf({ link: 'ftp://example.org/a' })).toEqual({ link: 'invalid_url' });
    expect(await errorsOf({ fileId: await app.user2.upload('a.pdf', tinyPdf()) })).toEqual({
      fileId: 'file_not_found',
    });
  });

  test('cannot be deleted while someone takes part, and can once they have left', async () => {
    const id = await challenge();
    await app.user.act('challenges', id, 'join');
    expect((await app.admin.delete(`/api/challenges/${id}`)).body).toEqual({
      errorCode: 'record_in_use',
      params: { resource: 'challenge-entries' },
    });
    expect(await app.user.act('challenges', id, 'leave')).toMatchObject({ participants: 0, joined: false });
    expect((await app.admin.delete(`/api/challenges/${id}`)).status).toBe(200);
  });

  test('is decided and reopened by the office, and members read the outcome', async () => {
    const id = await challenge();
    expect(await attempt(app.user, id, 'close', { outcome: 'I win' })).toBe('forbidden');
    expect(await attempt(app.editor, id, 'close')).toBe('validation_failed');
    await app.editor.act('challenges', id, 'close', { outcome: 'Antón wins' });
    expect(await app.user.read(`/api/challenges/${id}`)).toMatchObject({
      outcome: 'Antón wins',
      open: false,
    });
    expect(await attempt(app.user, id, 'join')).toBe('action_not_available');
    expect(await attempt(app.user, id, 'reopen')).toBe('forbidden');
    await app.editor.act('challenges', id, 'reopen');
    expect(await attempt(app.user, id, 'join')).toBe(200);
  });

  test('takes no entry from a partner, on a draft, or written directly', async () => {
    const id = await challenge();
    for (const verb of ['join', 'submit', 'leave'])
      expect(await attempt(app.partner, id, verb)).toBe('forbidden');
    const draft = await app.editor.create('challenges', { title: 'Soon', deadline: '2026-12-01' });
    expect(await attempt(app.user, draft.id, 'join')).toBe('not_found');
    expect((await app.user.post('/api/challenge-entries', { challengeId: id })).status).toBe(403);
  });
});

describe('a job offer', () => {
  const TERMS = { startDate: '2026-11-02', endDate: '2026-11-04', contractType: 'fixed_term' };
  const offer = (values = {}) =>
    publish('employment', {
      role: 'Sound <b>tech</b>',
      closingDate: '2026-10-20',
      payCents: 48_050,
      ...TERMS,
      ...values,
    });
  async function apply(account, id: number) {
    await account.act('employment', id, 'apply', { message: 'Pick me' });
    return (await account.read(`/api/employment-applications?employmentId=${id}`))[0];
  }
  const refusal = async (account, url: string) => (await account.post(`/api/${url}`)).body.errorCode;

  test('takes one application from each member, until it closes', async () => {
    const id = await offer();
    await apply(app.user, id);
    expect(await refusal(app.user, `employment/${id}/apply`)).toBe('already_applied');
    expect(await refusal(app.partner, `employment/${id}/apply`)).toBe('forbidden');
    expect(await app.user.read(`/api/employment?view=mine&id=${id}`)).toMatchObject([
      { applicants: 1, applied: true },
    ]);

    expect(await refusal(app.user, `employment/${id}/close`)).toBe('forbidden');
    await app.editor.act('employment', id, 'close');
    expect(await refusal(app.user2, `employment/${id}/apply`)).toBe('action_not_available');
    expect(await refusal(app.user, `employment/${id}/reopen`)).toBe('forbidden');
    await app.editor.act('employment', id, 'reopen');
    app.setNow('2026-10-21T08:00:00Z');
    expect(await refusal(app.user2, `employment/${id}/apply`)).toBe('deadline_passed');
  });

  test('gets the curriculum of the day of applying, which no other member or partner reads', async () => {
    const applicant = await app.addAccount();
    const saveCurriculum = async (text: string) =>
      applicant.put(`/api/profile/${applicant.id}`, {
        curriculumId: await applicant.upload('cv.pdf', tinyPdf(text)),
      });
    await saveCurriculum('as sent');
    const { id, employmentId, curriculumId } = await apply(applicant, await offer());
    await saveCurriculum('rewritten');

    const url = `/api/employment-applications/${id}`;
    expect((await app.editor.get(`${url}/files/${curriculumId}`)).bytes).toEqual(tinyPdf('as sent'));
    for (const other of [app.user2, app.partner]) {
      for (const path of [
        url,
        `${url}/history`,
        `${url}/files/${curriculumId}`,
        `/api/employment/${employmentId}/files/${curriculumId}`,
      ])
        expect((await other.get(path)).status, path).toBe(404);
    }
    expect(await app.user2.read(`/api/employment-applications?employmentId=${employmentId}`)).toEqual([]);
  });

  test('drafts one contract on acceptance, and tells the applicant in their language', async () => {
    const applicant = await app.addAccount({ language: 'gb', dni: '00000014Z' });
    const project = await app.admin.create('projects', { name: 'Farol' });
    const application = await apply(applicant, await offer({ projectId: project.id }));
    const accept = () => app.editor.act('employment-applications', application.id, 'accept');
    const [first, second] = await Promise.all([accept(), accept()]);
    expect(second.contractId).toBe(first.contractId);
    expect(await applicant.read('/api/contracts')).toMatchObject([
      {
        ...TERMS,
        id: first.contractId,
        status: 'draft',
        projectId: project.id,
        jobCategory: 'Sound <b>tech</b>',
        grossCents: 48_050,
        professionalTaxId: '00000014Z',
      },
    ]);
    const mails = await app.mailTo(applicant.email);
    expect(mails.map(({ subject }) => subject)).toEqual(['Your application: Sound <b>tech</b> · Farol']);
    expect(mails[0].text).toContain('We have accepted');
    expect(mails[0].html).not.toContain('<b>');
    expect(await refusal(applicant, `employment/${application.employmentId}/withdraw`)).toBe(
      'application_decided',
    );
    expect(await refusal(app.editor, `employment-applications/${application.id}/reject`)).toBe(
      'action_not_available',
    );
  });

  test('hires nobody whose account awaits approval', async () => {
    await app.admin.configure('approvals', { openToUnapproved: true });
    const newcomer = await app.addAccount({ status: 'pending', name: 'Pablo' });
    const { id } = await apply(newcomer, await offer());
    const { body } = await app.editor.post(`/api/employment-applications/${id}/accept`);
    expect(body).toEqual({ errorCode: 'applicant_not_active', params: { name: 'Pablo' } });
    expect(await newcomer.read('/api/contracts')).toEqual([]);
    await app.admin.act('users', newcomer.id, 'approve');
    expect((await app.editor.act('employment-applications', id, 'accept')).status).toBe('accepted');
  });

  test('is decided by the office alone, and a refusal is mailed', async () => {
    const applicant = await app.addAccount({ language: 'gb' });
    const { id } = await apply(applicant, await offer());
    for (const verb of ['accept', 'reject']) {
      expect(await refusal(applicant, `employment-applications/${id}/${verb}`)).toBe('forbidden');
      expect(await refusal(app.partner, `employment-applications/${id}/${verb}`)).toBe('not_found');
    }
    expect((await app.editor.act('employment-applications', id, 'reject')).status).toBe('rejected');
    expect((await app.mailTo(applicant.email))[0].text).toContain('not chosen');
  });

  test('lets a member withdraw their own application and no other', async () => {
    const id = await offer();
    await apply(app.user, id);
    expect(await refusal(app.user2, `employment/${id}/withdraw`)).toBe('not_applied');
    expect(await refusal(app.partner, `employment/${id}/withdraw`)).toBe('forbidden');
    expect(await app.user.act('employment', id, 'withdraw')).toMatchObject({ applicants: 0, applied: false });
  });
});
