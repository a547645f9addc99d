import { absences } from '@modules/availability';
import { bookings } from '@modules/bookings';
import { addComment } from '@modules/comments/server';
import { contacts } from '@modules/contacts';
import { contracts } from '@modules/contracts';
import { projects } from '@modules/projects';
import { tours } from '@modules/tours';
import { create, runAction } from '@platform/server/crud/operations';
import { Demo } from '@platform/server/demo/demo';
import { quotes } from './resource';

/** [days from today on which it was made, project, producer, concept, days from today of its dates, fee in euros, outcome] */
const QUOTES = [
  [
    -50,
    'Teatro do Farol',
    'Asociación Cultural O Lousado',
    'Ciclo de monicreques',
    [54, 55],
    1_200,
    'accept',
  ],
  [-40, 'Teatro do Farol', 'Concello de Ribafinxida', 'Campaña escolar', [48], 1_900, 'decline'],
  [-15, 'Lúa de Xeada', 'Festivais do Solpor, S.L.', 'Xira polo occidente', [40, 41, 47], 1_500, 'accept'],
  [-3, 'Teatro do Farol', 'Concello de Vilaexemplo', 'Festas de primavera', [26, 27], 1_650, null],
] as const;

export const order = 65;

export async function seed(demo: Demo): Promise<void> {
  const venueId = (await demo.find(contacts, { name: 'Auditorio da Ribeira Nova' })).id;
  for (const [made, project, producer, concept, days, euros, outcome] of QUOTES) {
    const ctx = await demo.as('editor', demo.day(made));
    const { id } = await create(ctx, quotes, {
      concept,
      projectId: (await demo.find(projects, { name: project })).id,
      producerId: (await demo.find(contacts, { name: producer })).id,
      holdsDates: true,
      conditions: 'O produtor pon o equipo de son e a cea.',
      lines: days.map((day) => ({
        date: demo.day(day),
        startTime: '21:00',
        venueId,
        description: 'Actuación',
        unitPriceCents: euros * 100,
      })),
    });
    await runAction(ctx, quotes, id, 'send');
    if (outcome) await runAction(ctx, quotes, id, outcome);
  }

  const tour = await demo.find(tours, { name: 'Xira polo occidente' });
  await runAction(await demo.as('editor', demo.day(-10)), tours, tour.id, 'confirm');
  await runAction(await demo.as('editor', demo.day(-10)), tours, tour.id, 'invoice');
  await create(await demo.as('iria', demo.day(-6)), absences, {
    startDate: demo.day(47),
    note: 'Voda familiar',
  });
  await create(await demo.as('user', demo.day(-6)), absences, {
    startDate: demo.day(60),
    endDate: demo.day(66),
  });
  const last = await demo.find(bookings, { tourId: tour.id, date: demo.day(47) });
  const substitution = { outId: await demo.userId('iria'), inId: await demo.userId('xoan') };
  await runAction(await demo.as('editor', demo.day(-5)), bookings, last.id, 'substitute', substitution);
  await addComment(await demo.as('user', demo.day(-4)), last.id, {
    text: 'Xoán, lévoche eu a lista de canles.',
  });
  const { id } = await demo.find(contracts, {
    bookingId: last.id,
    professionalId: await demo.userId('anton'),
  });
  await runAction(await demo.as('anton', demo.day(-4)), contracts, id, 'accept');
}
