import { describe, expect, test } from 'vitest';
import { useApp } from '@support/app';
import { pdfText } from '@support/files';

const app = useApp();
const ENGLISH = { 'accept-language': 'en-GB' };
const FALL = { hazard: 'Fall', probability: 'medium', consequence: 'extremely_harmful' };

const analyse = (values) =>
  app.editor.create('risk-analysis', { title: 'Stage', date: '2026-01-01', hazards: [FALL], ...values });
const certify = ({ id }, values = {}) =>
  app.editor.create('training', {
    userId: id,
    course: 'Ladders',
    topic: 'work_at_height',
    date: '2025-01-01',
    ...values,
  });
const safetyOf = ({ id }, reader = app.editor) => reader.read(`/api/bookings/${id}/safety`);
const packOf = async ({ id }) =>
  pdfText((await app.editor.get(`/api/bookings/${id}/safety-pack`, ENGLISH)).bytes);

/** A booking on the 12th, with a new person for each job. The clock says the 7th. */
async function book(jobs: string[], date = '2026-10-12') {
  const crew = [];
  for (const job of jobs)
    crew.push(await app.addAccount({ name: `Our ${job.toLowerCase()}`, dni: '00000014Z' }));
  const project = await app.admin.create('projects', { name: 'Band' });
  const lineup = crew.map(({ id }, index) => ({ userId: id, jobCategory: jobs[index] }));
  const booking = await app.admin.create('bookings', {
    date,
    projectId: project.id,
    lineup,
    chargeCents: 187_600,
  });
  return { booking, crew };
}
const AT_HEIGHT = { requiredTraining: [{ topic: 'work_at_height' }] };

describe('a risk analysis', () => {
  test('takes its levels from the matrix, never from the request', async () => {
    const cut = { hazard: 'Cut', probability: 'low', consequence: 'slightly_harmful', level: 'intolerable' };
    const analysis = await analyse({ job: 'Nobody', level: 'trivial', hazards: [cut, FALL] });
    expect(analysis).toMatchObject({
      level: 'important',
      hazards: [{ level: 'trivial' }, { level: 'important' }],
    });
    expect((await app.editor.update('risk-analysis', analysis.id, { hazards: [cut] })).level).toBe('trivial');
  });

  test.each([
    [{ hazards: [] }, { hazards: 'required' }],
    [{ hazards: [{ ...FALL, doneOn: '2026-10-01' }] }, { 'hazards.0.measures': 'required' }],
    [
      { hazards: [{ ...FALL, measures: 'Net', doneOn: '2026-10-08' }] },
      { 'hazards.0.doneOn': 'not_yet_happened' },
    ],
    [{ requiredTraining: [{ topic: 'other' }] }, { 'requiredTraining.0.topic': 'invalid_value' }],
  ])('refuses %j', async (values, errors) => {
    const input = { title: 'Stage', date: '2026-01-01', hazards: [FALL], ...values };
    expect((await app.editor.post('/api/risk-analysis', input)).body.errors).toEqual(errors);
  });

  test('is read by a member if it is general or of their booking', async () => {
    const { booking, crew } = await book(['Singer']);
    const [general, own] = [await analyse({ job: 'Nobody' }), await analyse({ bookingId: booking.id })];
    const status = async (reader, { id }) => (await reader.get(`/api/risk-analysis/${id}/pdf`)).status;
    expect([
      await status(app.user, general),
      await status(app.user, own),
      await status(crew[0], own),
    ]).toEqual([200, 404, 200]);
    expect((await crew[0].patch(`/api/risk-analysis/${own.id}`, { title: 'x' })).status).toBe(403);
  });

  test('is due when its review or a pending measure is near', async () => {
    const near = { ...FALL, measures: 'Net', deadline: '2026-11-06' };
    const review = await analyse({ job: 'Nobody', reviewOn: '2026-11-06' });
    const measure = await analyse({ job: 'Nobody', hazards: [near] });
    await analyse({ job: 'Nobody', reviewOn: '2026-11-07', hazards: [{ ...near, doneOn: '2026-10-01' }] });
    await analyse({ bookingId: (await book([], '2026-10-06')).booking.id, hazards: [near] });
    const due = await app.editor.read('/api/risk-analysis?view=due&_sort=id');
    expect(due.map(({ id }) => id)).toEqual([review.id, measure.id]);
  });

  test('prints the longest measures whole', async () => {
    const measures = `${'MMMM WWWW '.repeat(199)}THE END`;
    const { id } = await analyse({
      job: 'Nobody',
      hazards: [
        { ...FALL, measures },
        { ...FALL, hazard: 'Second' },
      ],
    });
    const text = await pdfText((await app.partner.get(`/api/risk-analysis/${id}/pdf`, ENGLISH)).bytes);
    expect(text).toMatch(/Important 1, 2.*THE END.*Second/);
  });
});

describe('readiness', () => {
  test('a certificate expires on the 11th; the booking is on the 12th; checked on the 7th: not ready', async () => {
    const { booking, crew } = await book(['Rigger']);
    await analyse({ bookingId: booking.id, ...AT_HEIGHT });
    const certificate = await certify(crew[0], { expiresOn: '2026-10-11' });
    expect(await safetyOf(booking)).toMatchObject({
      ready: false,
      people: [{ checks: [{ state: 'expired' }] }],
    });
    expect(await packOf(booking)).toMatch(/not everyone meets.*Valid only until 11\/10\/2026/);

    await app.editor.update('training', certificate.id, { expiresOn: '2026-10-12' });
    expect((await safetyOf(booking)).ready).toBe(true);
    expect(await packOf(booking)).toMatch(/everyone holds.*Ladders.*Until 12\/10\/2026/);
  });

  test('a paper or a general analysis dated after a past booking does not count for it', async () => {
    const { booking, crew } = await book(['Juggler'], '2026-03-01');
    await analyse({ job: 'Juggler', ...AT_HEIGHT });
    await analyse({ job: 'Juggler', date: '2026-03-02', requiredEquipment: [{ equipment: 'helmet' }] });
    await certify(crew[0], { date: '2026-03-02' });
    expect((await safetyOf(booking)).people[0].checks).toMatchObject([
      { name: 'work_at_height', state: 'late' },
    ]);
  });

  test('each person needs what the analyses of their job ask for, and a job without one is not ready', async () => {
    const { booking, crew } = await book(['Técnica de luz', 'Actor']);
    await analyse({ job: 'tecnico de luz', requiredEquipment: [{ equipment: 'harness' }] });
    const deliver = (equipment: string) =>
      app.editor.create('ppe', { userId: crew[0].id, item: 'Item', equipment, deliveredOn: '2026-10-01' });
    await deliver('helmet');
    expect((await safetyOf(booking)).people).toMatchObject([
      { assessed: true, ready: false, checks: [{ name: 'harness', state: 'missing' }] },
      { assessed: false, ready: false, checks: [] },
    ]);
    await deliver('harness');
    expect((await safetyOf(booking)).ready).toBe(false);

    const mistyped = await analyse({ bookingId: booking.id, job: 'Atcor' });
    expect(await app.editor.read(`/api/risk-analysis/${mistyped.id}/warnings`)).toEqual([
      { code: 'analysis_covers_nobody' },
    ]);
    await app.editor.update('risk-analysis', mistyped.id, { job: 'Actor' });
    expect((await safetyOf(booking)).ready).toBe(true);
  });

  test('someone whose job the line-up omits is judged by their profession, which is not shown', async () => {
    const { id: userId } = await app.addAccount({ profession: 'Pyrotechnician' });
    const { booking } = await book([]);
    await app.admin.update('bookings', booking.id, { lineup: [{ userId }] });
    await analyse({ job: 'Pyrotechnician', requiredTraining: [{ topic: 'fire' }] });
    expect((await safetyOf(booking)).people).toMatchObject([{ job: null, checks: [{ name: 'fire' }] }]);
  });

  test('no analysis, no line-up or an intolerable hazard without measures is not ready', async () => {
    const empty = (await book([])).booking;
    await analyse({ bookingId: empty.id });
    expect((await safetyOf(empty)).ready).toBe(false);
    expect(await packOf(empty)).toContain('no line-up');

    const { booking } = await book(['Drummer']);
    expect(await safetyOf(booking)).toMatchObject({ ready: false, analyses: [] });
    const hazard = { ...FALL, probability: 'high' };
    const { id } = await analyse({ bookingId: booking.id, hazards: [hazard] });
    expect(await safetyOf(booking)).toMatchObject({ ready: false, blockers: ['Fall'] });
    await app.editor.update('risk-analysis', id, {
      hazards: [{ ...hazard, measures: 'Rail', doneOn: '2026-10-07' }],
    });
    expect((await safetyOf(booking)).ready).toBe(true);
  });
});

describe('who learns what', () => {
  test('nothing that a member gets depends on a colleague’s papers; a partner gets no names', async () => {
    const { booking, crew } = await book(['Singer', 'Piper']);
    await analyse({ bookingId: booking.id, ...AT_HEIGHT });
    await certify(crew[0]);
    const before = await safetyOf(booking, crew[0]);
    expect(before).toMatchObject({ ready: true, people: [{ userId: crew[0].id }] });
    expect(await safetyOf(booking, app.partner)).toMatchObject({ ready: false, people: [] });
    await certify(crew[1]);
    expect(await safetyOf(booking, crew[0])).toEqual(before);

    for (const reader of [crew[0], app.partner]) {
      expect(await reader.get(`/api/bookings/${booking.id}/safety-pack`)).toMatchObject({
        status: 403,
        body: { errorCode: 'safety_pack_private' },
      });
    }
    for (const verb of ['safety', 'safety-pack'])
      expect((await app.user2.get(`/api/bookings/${booking.id}/${verb}`)).status).toBe(404);
  });

  test('health data changes neither the answer nor the pack, which has no fee or ID number', async () => {
    const { booking, crew } = await book(['Singer']);
    await analyse({ bookingId: booking.id, title: '<i>Stage</i> {{x}}' });
    const before = [await safetyOf(booking, app.admin), await packOf(booking)];
    await app.admin.create('health-monitoring', {
      ...{ userId: crew[0].id, offeredOn: '2026-09-01', examOn: '2026-09-02' },
      ...{ conclusion: 'unfit', adaptations: 'No stairs' },
    });
    expect([await safetyOf(booking, app.admin), await packOf(booking)]).toEqual(before);
    expect(before[1]).toMatch(/Our singer.*<i>Stage<\/i> {{x}}/);
    expect(before[1]).not.toMatch(/00000014Z|1.?876/);
  });
});
