import { bookings } from '@modules/bookings';
import { create } from '@platform/server/crud/operations';
import type { Demo } from '@platform/server/demo/demo';
import { riskAnalysis } from '../resources/risk-analysis';

const GENERAL = [
  {
    title: 'Carga, viaxe e escenario',
    topics: ['manual_handling'],
    items: [],
    hazards: [
      ['Sobreesforzo ao cargar', 'medium', 'harmful', 'Caixas con rodas, rampla e carga entre dúas persoas.'],
      ['Tropezos con cables', 'medium', 'slightly_harmful', 'Pasacables e cinta nas zonas de paso.'],
      [
        'Accidente ao volver de noite',
        'low',
        'extremely_harmful',
        'Hotel se hai máis de dúas horas de volta.',
      ],
      ['Pequenos cortes', 'low', 'slightly_harmful', 'Caixa de primeiros auxilios na furgoneta.'],
    ],
  },
  {
    title: 'Música amplificada',
    job: 'Voz, gaita, técnica de son',
    topics: [],
    items: ['hearing'],
    hazards: [
      ['Ruído no escenario', 'high', 'harmful', 'Limitar os monitores. Tapóns desde a proba de son.'],
    ],
  },
  {
    title: 'Montaxe de son e luz',
    job: 'Técnica de son, técnico de iluminación',
    topics: ['electrical'],
    items: ['footwear'],
    hazards: [
      ['Contacto eléctrico', 'low', 'extremely_harmful', 'Probar o diferencial antes de conectar.'],
      ['Caída de material nos pés', 'medium', 'harmful', 'Calzado de seguridade durante a montaxe.'],
    ],
  },
  {
    title: 'Enfoque en altura',
    job: 'Técnico de iluminación',
    topics: ['work_at_height'],
    items: ['harness', 'helmet'],
    hazards: [
      [
        'Caída desde a ponte de luces',
        'medium',
        'extremely_harmful',
        'Arnés ancorado e outra persoa abaixo.',
      ],
      ['Caída dun foco', 'low', 'extremely_harmful', 'Cable de seguridade en cada aparello.'],
      ['Queimaduras cos focos', 'medium', 'slightly_harmful', 'Deixar arrefriar antes de desmontar.'],
    ],
  },
] as const;

export const order = 77;

export async function seed(demo: Demo): Promise<void> {
  const ownerId = await demo.userId('editor');
  const assessor = 'Prevención Exemplo, S.L.';
  const date = demo.day(-385);
  for (const { topics, items, hazards, ...analysis } of GENERAL) {
    await create(await demo.as('editor', date), riskAnalysis, {
      ...{ ...analysis, date, assessor, reviewOn: demo.day(345) },
      hazards: hazards.map(([hazard, probability, consequence, measures]) => ({
        ...{ hazard, probability, consequence, measures },
        ...{ ownerId, doneOn: date },
      })),
      requiredTraining: topics.map((topic) => ({ topic })),
      requiredEquipment: items.map((equipment) => ({ equipment })),
    });
  }

  await create(await demo.as('editor', demo.day(-2)), riskAnalysis, {
    title: 'Escenario exterior do festival',
    bookingId: (await demo.find(bookings, { date: demo.day(12) })).id,
    date: demo.day(-2),
    assessor,
    hazards: [
      {
        ...{ hazard: 'Refachos de vento sobre a cuberta', probability: 'medium' },
        ...{ consequence: 'extremely_harmful', ownerId, deadline: demo.day(9) },
        measures: 'Pedir o certificado de montaxe e acordar con que vento se suspende.',
      },
      {
        ...{ hazard: 'Tarima mollada', probability: 'high', consequence: 'slightly_harmful' },
        ...{ measures: 'Alfombras antiescorregantes.', ownerId, deadline: demo.day(11) },
      },
    ],
  });

  await create(await demo.as('editor', demo.day(-1)), riskAnalysis, {
    title: 'Función con máquina de fume',
    bookingId: (await demo.find(bookings, { date: demo.day(23) })).id,
    date: demo.day(-1),
    assessor,
    hazards: [
      {
        ...{ hazard: 'Falsa alarma e desaloxo ás escuras', probability: 'medium', consequence: 'harmful' },
        ...{
          measures: 'Avisar a sala e probar o fume antes de abrir portas.',
          ownerId,
          deadline: demo.day(20),
        },
      },
    ],
    requiredTraining: [{ topic: 'fire' }],
  });
}
