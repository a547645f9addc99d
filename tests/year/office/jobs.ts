/** From the quote to the settlement. */
import { expect } from 'vitest';
import { daysAfter, monthOf } from '../story/calendar';
import { PEOPLE } from '../story/cast';
import { ALL_JOBS } from '../story/diary';

async function sendQuote(office, concept: string, jobs) {
  const [{ project, customer }] = jobs;
  const { id } = await office.editor.create('quotes', {
    ...{ concept, producerId: office.contacts[customer], projectId: office.projects[project] },
    lines: jobs.map(({ date, fee }) => ({ date, description: concept, unitPriceCents: fee })),
  });
  await office.editor.act('quotes', id, 'send');
  const mail = (await office.app.mailTo(`${customer}@example.org`)).at(-1);
  const [path] = /\/public\/[\w-]+/.exec(mail.text);
  const answer = (form) =>
    office.app.guest.call('POST', `${path}/answer`, String(new URLSearchParams(form)), {
      'content-type': 'application/x-www-form-urlencoded',
    });
  return { id, answer };
}

async function signContracts({ admin }, bookingId: number) {
  for (const { id } of await admin.read(`/api/contracts?bookingId=${bookingId}&status=draft`))
    await admin.act('contracts', id, 'sign');
}

async function claimTrip(office, { who, job, km, tolls, meals, abroad }) {
  const { id } = await office.people[who].create('trips', {
    ...{ bookingId: office.bookings[job], startDate: ALL_JOBS[job].date, km, abroad },
    ...{ origin: 'Santiago', destination: abroad ? 'Porto' : 'Vigo', tollsCents: tolls, mealsCents: meals },
  });
  return office.admin.act('trips', id, 'approve');
}

function substitute(office, { job, out, in: substituteKey }) {
  const [outId, inId] = [office.people[out].id, office.people[substituteKey].id];
  return office.editor.act('bookings', office.bookings[job], 'substitute', { outId, inId });
}

/** Registers whoever works by tomorrow, and deregisters whoever has finished. */
async function desk({ editor }, { on }) {
  const pending = await editor.read('/api/registrations?status=pending&_end=100');
  const lastDay = { register: daysAfter(on, 1), deregister: daysAfter(on, -1), annul: '9999' };
  const ids = pending.filter(({ kind, date }) => date <= lastDay[kind]).map(({ id }) => id);
  if (ids.length > 0) expect((await editor.post('/api/registrations/complete', { ids })).status).toBe(200);
}

/** A signed contract does not follow its booking. */
async function mendContracts(office, { job, out, date }) {
  const { admin, bookings, people } = office;
  for (const { id, professionalId } of await admin.read(
    `/api/contracts?bookingId=${bookings[job]}&status=signed`,
  )) {
    if (date || professionalId === people[out]?.id) await admin.act('contracts', id, 'annul');
  }
  await signContracts(office, bookings[job]);
}

export const jobWork = {
  desk,
  travel: claimTrip,

  /** The customer accepts by the link in their mail. */
  async quote(office, { jobs, concept }) {
    const quote = await sendQuote(
      office,
      concept,
      jobs.map((job) => ALL_JOBS[job]),
    );
    expect((await quote.answer({ decision: 'accept', name: 'Marta Exemplo' })).status).toBe(303);
    const requests = await office.editor.read(`/api/bookings?quoteId=${quote.id}&_sort=date&_order=asc`);
    for (const [index, { id }] of requests.entries()) office.bookings[jobs[index]] = id;
    const [{ id, tourId }] = requests;
    await (tourId
      ? office.editor.act('tours', tourId, 'confirm')
      : office.editor.act('bookings', id, 'confirm'));
    office.tourId = tourId;
  },

  async loseQuote(office, job) {
    const quote = await sendQuote(office, 'Aniversario', [job]);
    expect((await quote.answer({ decision: 'decline', name: 'Marta Exemplo' })).status).toBe(303);
  },

  async book(office, { job }) {
    const { date, project, customer, fee } = ALL_JOBS[job];
    const { id, lineup } = await office.editor.create('bookings', {
      ...{ date, startTime: '22:00', place: 'Praza Maior', chargeCents: fee },
      ...{ projectId: office.projects[project], producerId: office.contacts[customer] },
    });
    const hiredAs = (userId: number) =>
      PEOPLE[Object.keys(PEOPLE).find((who) => office.people[who].id === userId)].hiredAs;
    await office.editor.update('bookings', id, {
      lineup: lineup.map(({ userId, share }) => ({ userId, share, contractType: hiredAs(userId) })),
    });
    await office.editor.act('bookings', id, 'confirm');
    office.bookings[job] = id;
  },

  async substitute(office, event) {
    await substitute(office, event);
    await desk(office, event);
  },

  async rainOff(office, { on, job, due }) {
    await office.admin.act('bookings', office.bookings[job], 'cancel', {
      cancelReason: 'Choiva',
      dueCents: due,
    });
    await desk(office, { on });
  },

  /** Nobody worked, so the drafts that were kept for their registrations go. */
  async annulContracts({ admin, bookings }, { job }) {
    const drafts = await admin.read(`/api/contracts?bookingId=${bookings[job]}&status=draft`);
    expect(drafts).toHaveLength(3);
    for (const { id } of drafts) await admin.act('contracts', id, 'annul');
  },

  async settle(office, { job, sharedOut }) {
    const bookingId = office.bookings[job];
    const { status } = await office.editor.read(`/api/bookings/${bookingId}`);
    if (status === 'confirmed') {
      await signContracts(office, bookingId);
      await office.editor.act('bookings', bookingId, 'complete');
    }
    const { id } = await office.editor.create('settlements', { bookingId, chargeCents: sharedOut });
    await office.admin.act('settlements', id, 'approve');
    office.settlements[job] = id;
  },

  async settleTour(office, { jobs }) {
    for (const job of jobs) await signContracts(office, office.bookings[job]);
    await office.editor.act('tours', office.tourId, 'settle');
    await office.admin.act('tours', office.tourId, 'approve');
  },

  async travelLate(office, trip) {
    const { id: tripId } = await claimTrip(office, trip);
    const { id } = await office.editor.create('settlements', { expensesOnly: true, trips: [{ tripId }] });
    await office.admin.act('settlements', id, 'approve');
  },

  /** It was paid, matched in the bank and its month closed. The steps are those of the guide. */
  async resettle(office, event) {
    const { admin, bookings, settlements } = office;
    const { job, out, date, sharedOut } = event;
    const month = monthOf(ALL_JOBS[job].date);
    await admin.act('pay-months', month, 'reopen');
    await admin.act('settlements', settlements[job], 'unpay');
    await admin.act('settlements', settlements[job], 'void', { reason: 'Erro' });
    office.app.advance(60_000);
    if (out) await substitute(office, event);
    if (date) await admin.update('bookings', bookings[job], { date });
    await mendContracts(office, event);
    await desk(office, event);
    const { id } = await admin.act('settlements', settlements[job], 'replace');
    if (sharedOut) await admin.update('settlements', id, { chargeCents: sharedOut });
    await admin.act('settlements', id, 'approve');
    await admin.act('pay-months', month, 'close');
    settlements[job] = id;
  },
};
