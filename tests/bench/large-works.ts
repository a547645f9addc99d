/** What people do in the large cooperative. Each work takes a stage from `withLandmarks`. */
import { succeed } from './stage';

const shifted = (months: number) => {
  const now = new Date();
  return new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + months, 15));
};
const TODAY = new Date().toISOString().slice(0, 10);
export const LAST_MONTH = shifted(-1).toISOString().slice(0, 7);
const LAST_QUARTER = {
  year: shifted(-3).getUTCFullYear(),
  quarter: 1 + Math.floor(shifted(-3).getUTCMonth() / 3),
};
export const OF_QUARTER = `year=${LAST_QUARTER.year}&quarter=${LAST_QUARTER.quarter}`;
export const OF_YEAR = `year=${shifted(-6).getUTCFullYear()}`;

const bodyOf = async (answering) => (await succeed(answering)).body;

export async function patch({ url }, { token }, path: string, body) {
  const response = await fetch(url + path, {
    method: 'PATCH',
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  return succeed({ status: response.status, bytes: await response.text() });
}

/** Adds the ids of the busiest project, producer and venue, and of one of their jobs. */
export async function withLandmarks(stage) {
  const first = async (path: string) => (await bodyOf(stage.admin.get(`/api/${path}&_end=1`)))[0].id;
  const project = await first('projects?q=orquestra+maior');
  return {
    ...stage,
    project,
    producer: await first('contacts?q=circuito+maior'),
    venue: await first('contacts?q=auditorio+maior'),
    booking: await first(`bookings?projectId=${project}&status=done&_sort=date&_order=desc`),
    memberId: (await bodyOf(stage.member.get('/api/profile'))).id,
  };
}

let serial = 0;

const rename = (resource: string, landmark: string) => (stage) =>
  patch(stage, stage.admin, `/api/${resource}/${stage[landmark]}`, { name: `Outro nome ${++serial}` });

export const RENAMES = {
  'Rename the project': rename('projects', 'project'),
  'Rename the producer': rename('contacts', 'producer'),
  'Rename the venue': rename('contacts', 'venue'),
};

export async function closeMonth({ admin }) {
  for (const step of ['approve', 'close', 'reopen'])
    await succeed(admin.post(`/api/pay-months/${LAST_MONTH}/${step}`));
}

/** The compensation gives each artist of the month an adjustment. It can be done once on a stage. */
export async function closeAdjustingAll(stage) {
  await patch(stage, stage.admin, '/api/settings/pay', { severanceFrom: `${LAST_MONTH}-01` });
  await closeMonth(stage);
}

export async function fileReturns({ admin }) {
  for (const form of ['303', '111']) {
    const { id } = await bodyOf(admin.post('/api/filed-returns', { form, ...LAST_QUARTER, filedOn: TODAY }));
    await succeed(admin.post(`/api/filed-returns/${id}/withdraw`));
  }
}

/** From the request to the pay, for the busiest project, producer and venue. */
export async function runJob({ admin, project, producer, venue, memberId }) {
  const job = { date: TODAY, projectId: project, producerId: producer, venueId: venue, chargeCents: 900_00 };
  const { id } = await bodyOf(
    admin.post('/api/bookings', { ...job, startTime: '21:00', lineup: [{ userId: memberId }] }),
  );
  for (const step of ['confirm', 'register', 'publish', 'issue', 'settle', 'approve'])
    await succeed(admin.post('/api/bookings/steps', { step, bookingIds: [id] }));
  const [settlement] = await bodyOf(admin.get(`/api/settlements?bookingId=${id}`));
  await succeed(admin.post(`/api/settlements/${settlement.id}/pay`));
}
