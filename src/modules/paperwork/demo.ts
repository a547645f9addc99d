import { bookings, type Booking } from '@modules/bookings';
import { contacts } from '@modules/contacts';
import { contracts } from '@modules/contracts';
import { projects } from '@modules/projects';
import { routesheets } from '@modules/routesheets';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { create, runAction, update } from '@platform/server/crud/operations';
import type { Demo } from '@platform/server/demo/demo';

const BAND = {
  name: 'Lúa de Xeada',
  crew: { user: 'Voz e violín', anton: 'Gaita', iria: 'Técnica de son' },
  startTime: '22:30',
  stops: [
    ['16:00', 'Carga e saída', 'Local de ensaio'],
    ['18:00', 'Descarga e montaxe', 'Porta de carga'],
    ['19:30', 'Proba de son', null],
    ['21:00', 'Cea', 'Casa de comidas O Exemplo'],
    ['22:30', 'Concerto', null],
    ['00:15', 'Desmontaxe', null],
    ['01:30', 'Chegada ao hotel', 'Hostal A Ponte Vella'],
  ],
  hotel: 'Hostal A Ponte Vella, Rúa do Exemplo 20.\nTres cuartos individuais, con almorzo.',
};

const COMPANY = {
  name: 'Teatro do Farol',
  crew: { user2: 'Actor', noa: 'Actriz e titiriteira', xoan: 'Técnico de iluminación' },
  startTime: '18:00',
  stops: [
    ['09:30', 'Carga e saída', 'Nave da compañía'],
    ['11:30', 'Montaxe e enfoque', 'Escenario'],
    ['14:30', 'Xantar', null],
    ['16:30', 'Pase técnico', null],
    ['18:00', 'Función', null],
    ['19:30', 'Desmontaxe e volta', null],
  ],
  hotel: null,
};

const PRODUCERS = [
  'Concello de Vilaexemplo',
  'Concello de Ribafinxida',
  'Muíño Producións, S.L.',
  'Asociación Cultural O Lousado',
  'Festivais do Solpor, S.L.',
];
const VENUES = ['Teatro Principal de Vilaexemplo', 'Auditorio da Ribeira Nova', 'Sala A Carboeira'];

/** [days from today, who, producer, venue, charge in euros]. Invoices and settlements follow in later steps. */
const BOOKINGS = [
  [-338, BAND, 2, 2, 1_500],
  [-305, COMPANY, 0, 0, 1_650],
  [-276, BAND, 1, 1, 1_800],
  [-243, COMPANY, 3, 2, 1_400],
  [-214, BAND, 0, 0, 2_100],
  [-187, BAND, 4, 1, 2_800],
  [-178, COMPANY, 1, 1, 1_900],
  [-152, BAND, 4, 1, 3_200],
  [-139, COMPANY, 0, 0, 2_200],
  [-121, BAND, 3, 2, 1_600],
  [-96, COMPANY, 2, 1, 1_750],
  [-68, BAND, 1, 1, 1_800],
  [-52, COMPANY, 1, 0, 1_650],
  [-24, BAND, 2, 2, 1_950],
  [-12, COMPANY, 0, 0, 1_800],
  [-5, BAND, 0, 0, 1_800],
  [2, BAND, 3, 2, 1_500],
  [5, COMPANY, 1, 1, 1_900],
  [12, BAND, 4, 1, 2_600],
  [23, COMPANY, 2, 0, 1_700],
] as const;

type Act = typeof BAND | typeof COMPANY;

async function book(
  demo: Demo,
  offset: number,
  act: Act,
  producer: number,
  venue: number,
  euros: number,
): Promise<Booking> {
  const ctx = await demo.as('editor', demo.day(Math.min(offset - 30, -3)));
  const lineup = [];
  for (const [username, jobCategory] of Object.entries(act.crew))
    lineup.push({ userId: await demo.userId(username), jobCategory });
  const { id } = await create(ctx, bookings, {
    date: demo.day(offset),
    startTime: act.startTime,
    projectId: (await demo.find(projects, { name: act.name })).id,
    producerId: (await demo.find(contacts, { name: PRODUCERS[producer] })).id,
    venueId: (await demo.find(contacts, { name: VENUES[venue] })).id,
    chargeCents: euros * 100,
    lineup,
  });
  return runAction(ctx, bookings, id, 'confirm');
}

async function hire(demo: Demo, booking: Booking, offset: number): Promise<void> {
  const day = demo.day(Math.min(offset - 2, 0));
  const ctx = await demo.as('editor', day);
  for (const [index, { id }] of (
    await getRowsUnchecked(ctx, contracts, { bookingId: booking.id })
  ).entries()) {
    await runAction(ctx, contracts, id, 'sign');
    if (offset < 0 || index < 2) await runAction(ctx, contracts, id, 'register', { registeredOn: day });
  }
}

async function sendSheet(demo: Demo, booking: Booking, offset: number, act: Act): Promise<void> {
  const day = demo.day(Math.min(offset - 4, -1));
  const ctx = await demo.as('editor', day);
  const { id, crew } = await demo.find(routesheets, { bookingId: booking.id });
  await update(ctx, routesheets, id, {
    stops: act.stops.map(([time, activity, place]) => ({ time, activity, place })),
    crew: crew.map((member, index) => ({ ...member, phone: `600 000 10${index}` })),
    vehicles: 'Furgoneta da cooperativa. As chaves están na oficina.',
    hotel: act.hotel,
    phones: 'Produción (Brais): 600 000 020\nTécnico da sala: 600 000 021',
    emergencyNotes:
      'Emerxencias: 112. A caixa de primeiros auxilios vai na furgoneta. Punto de encontro: a porta de carga.',
  });
  await runAction(ctx, routesheets, id, 'publish');
  if (offset > 0)
    await update(ctx, routesheets, id, { notes: 'A rúa está en obras: hai que entrar pola parte de atrás.' });
  // On the coming sheets, the two demo accounts have yet to confirm.
  for (const username of Object.keys(act.crew).slice(offset < 0 ? 0 : 1))
    await runAction(await demo.as(username, day), routesheets, id, 'confirm');
}

export const order = 40;

export async function seed(demo: Demo): Promise<void> {
  for (const [offset, act, producer, venue, euros] of BOOKINGS) {
    const booking = await book(demo, offset, act, producer, venue, euros);
    if (offset > 7) continue;
    await hire(demo, booking, offset);
    await sendSheet(demo, booking, offset, act);
    if (offset < 0)
      await runAction(await demo.as('editor', demo.day(offset + 1)), bookings, booking.id, 'complete');
  }

  const rainedOff = await book(demo, 9, COMPANY, 3, 2, 1_400);
  const { id } = await demo.find(contracts, { bookingId: rainedOff.id });
  const admin = await demo.as('admin', demo.day(-1));
  await runAction(admin, contracts, id, 'sign');
  await runAction(admin, bookings, rainedOff.id, 'cancel', { cancelReason: 'A sala pecha por obras.' });

  await create(await demo.as('user', demo.day(-1)), bookings, {
    date: demo.day(33),
    startTime: '23:00',
    projectId: (await demo.find(projects, { name: BAND.name })).id,
    place: 'Campo da festa, Vedra',
    producerName: 'Asociación Cultural O Lousado',
    chargeCents: 140_000,
    notes: 'Poñen eles o equipo de son. Piden resposta antes de fin de mes.',
  });
}
