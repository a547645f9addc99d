import { challenges } from './resource';
import { employment } from '@modules/employment/resource';
import { users } from '@modules/users/resource';
import { projects } from '@modules/projects/resource';
import { create, runAction, update } from '@platform/server/crud/operations';
import { storeDocument } from '@platform/server/demo/artwork';
import type { Demo } from '@platform/server/demo/demo';

const CHALLENGES = [
  {
    deadline: 18,
    title: 'Cartel para o décimo aniversario',
    reward: '300 € e a impresión da tiraxe',
    brief: `Buscamos a imaxe dos dez anos da cooperativa, para cartel, bolsas e redes.

- Formato vertical, A2.
- Ten que funcionar tamén **a unha soa tinta**.
- Unha proposta por persoa.`,
    work: { lucia: 'Unha serie de mans entre bastidores, en branco e negro.', user: null, noa: null },
  },
  {
    deadline: 40,
    title: 'Unha peza de dez minutos para a rúa',
    reward: 'Unha semana de local de ensaio',
    brief: 'Música, teatro ou circo **sen corrente eléctrica** e cun máximo de tres persoas en escena.',
    work: { user2: 'Un pregoeiro que só anuncia cousas que xa pasaron.' },
  },
  {
    deadline: -25,
    title: 'Sintonía para os vídeos da cooperativa',
    reward: '150 €',
    brief: 'Entre cinco e oito segundos, de composición propia.',
    work: { user: 'Catro compases de violín en pizzicato.', anton: 'Unha alborada en miniatura.' },
    outcome: 'Gaña a alborada de Antón Blanco. A proposta de Uxía Núñez pechará os vídeos.',
  },
];

const OFFERS = [
  {
    project: 'Teatro do Farol',
    days: [21, 24, 10],
    offer: { role: 'Técnico/a de son para xira', place: 'Lugo e Ourense', payCents: 64_000 },
    description:
      'Catro funcións en catro días, con viaxe e aloxamento pagados.\n\n- Mesa dixital de 16 canles.\n- Carné de conducir.',
    applicants: {
      iria: 'Coñezo o espectáculo e teño libres esas datas.',
      xoan: 'Podo levar son e luces á vez.',
    },
  },
  {
    project: 'Obradoiros de verán',
    days: [45, 49, 20],
    offer: {
      role: 'Docente de canto tradicional',
      place: 'Vilaexemplo',
      payCents: 58_000,
      contractType: 'fixed_term',
    },
    description: 'Cinco mañás cun grupo de quince persoas adultas, de nivel inicial.',
    applicants: { user: 'Dei este mesmo curso os dous últimos anos.' },
  },
  {
    project: 'Lúa de Xeada',
    days: [30, 30, 14],
    offer: { role: 'Percusionista de substitución', place: 'Oviedo', payCents: 24_000 },
    description: 'Un concerto de festival e un ensaio previo. Enviamos partituras e gravacións.',
    applicants: {},
  },
] as const;

async function seedChallenges(demo: Demo): Promise<void> {
  for (const { deadline, work, outcome, ...challenge } of CHALLENGES) {
    const opening = Math.min(deadline, 0) - 14;
    const office = await demo.as('editor', demo.day(opening));
    const { id } = await create(office, challenges, { ...challenge, deadline: demo.day(deadline) });
    await runAction(office, challenges, id, 'publish');
    for (const [username, submission] of Object.entries<string | null | undefined>(work)) {
      const member = await demo.as(username, demo.day(opening + 5));
      await runAction(member, challenges, id, 'join');
      if (submission) await runAction(member, challenges, id, 'submit', { submission });
    }
    if (outcome)
      await runAction(await demo.as('editor', demo.day(deadline + 3)), challenges, id, 'close', { outcome });
  }
}

async function seedOffers(demo: Demo): Promise<void> {
  const office = await demo.as('admin', demo.day(-6));
  const curriculumId = await storeDocument(office, 'Currículo de Iria Ortiz', [
    'Oito anos como técnica de son en salas e festivais.',
    'Ciclo superior de son para audiovisuais e espectáculos.',
  ]);
  await update(office, users, await demo.userId('iria'), { curriculumId });
  for (const { project, days, offer, description, applicants } of OFFERS) {
    const [startDate, endDate, closingDate] = days.map((offset) => demo.day(offset));
    const projectId = (await demo.find(projects, { name: project })).id;
    const { id } = await create(office, employment, {
      ...offer,
      description,
      projectId,
      startDate,
      endDate,
      closingDate,
    });
    await runAction(office, employment, id, 'publish');
    for (const [username, message] of Object.entries(applicants))
      await runAction(await demo.as(username, demo.day(-3)), employment, id, 'apply', { message });
  }
}

export const order = 71;

export async function seed(demo: Demo): Promise<void> {
  await seedChallenges(demo);
  await seedOffers(demo);

  const office = await demo.as('editor');
  await create(office, challenges, { title: 'Un nome para a furgoneta', deadline: demo.day(60) });
  await create(office, employment, {
    role: 'Axudante de produción',
    startDate: demo.day(90),
    closingDate: demo.day(60),
  });
}
