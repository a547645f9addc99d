import { projects } from '@modules/projects';
import { users } from '@modules/users';
import { create, runAction, update } from '@platform/server/crud/operations';
import { storeDocument } from '@platform/server/demo/artwork';
import type { Demo } from '@platform/server/demo/demo';
import { employment } from './resource';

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

export const order = 71;

export async function seed(demo: Demo): Promise<void> {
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
  await create(await demo.as('editor'), employment, {
    role: 'Axudante de produción',
    startDate: demo.day(90),
    closingDate: demo.day(60),
  });
}
