import { create, runAction } from '@platform/server/crud/operations';
import type { Demo } from '@platform/server/demo/demo';
import { academy } from '../resources/academy';

type Question = [question: string, answer: string, optionA: string, optionB: string, optionC: string];

const quiz = (...questions: Question[]): { answer: string }[] =>
  questions.map(([question, answer, optionA, optionB, optionC]) => ({
    ...{ question, answer },
    ...{ optionA, optionB, optionC },
  }));

const LOADS = {
  title: 'Cargar e descargar sen lesións',
  topic: 'manual_handling',
  hours: 2,
  validMonths: 24,
  summary: 'Como mover caixas, altofalantes e decorados entre a furgoneta e o escenario.',
  lessons: [
    {
      title: 'Antes de levantar',
      body: [
        'Mira o **percorrido** antes de coller nada: chanzos, cables, portas e chan mollado.',
        '',
        '- Le o peso na caixa, ou próbao erguendo unha esquina.',
        '- Se ten rodas, que rode. Empurrar cansa menos que tirar.',
        '- Se dubidas, pide axuda.',
      ].join('\n'),
    },
    {
      title: 'O movemento',
      body: [
        '1. Separa os pés e dobra os xeonllos.',
        '2. Achega a carga ao corpo.',
        '3. Sobe coas pernas, coas costas rectas.',
        '4. Para xirar, move os pés e non a cintura.',
        '',
        'Entre dúas persoas, **só unha dá as ordes**.',
      ].join('\n'),
    },
  ],
  questions: quiz(
    ['Con que se fai a forza ao levantar?', 'b', 'Coas costas', 'Coas pernas', 'Cos brazos'],
    ['Onde debe ir a carga?', 'a', 'Pegada ao corpo', 'Cos brazos estirados', 'Sobre un ombro'],
    ['Como se xira cunha caixa nas mans?', 'c', 'Coa cintura', 'Dun impulso', 'Movendo os pés'],
    ['Unha caixa con rodas, mellor…', 'b', 'Tirar dela', 'Empurrala', 'Levantala'],
  ),
};

const NOISE = {
  title: 'Coidar o oído no escenario',
  topic: 'noise',
  validMonths: 12,
  passMark: 60,
  summary: 'O oído é a túa ferramenta de traballo, e o dano non ten volta.',
  lessons: [
    {
      title: 'Volume e tempo',
      body: 'O dano depende do **volume** e do **tempo**. Un asubío nos oídos despois do concerto é un aviso: díllo á oficina.',
    },
    {
      title: 'Que podes facer',
      body: '- Baixa primeiro o volume dos monitores.\n- Afástate dos altofalantes.\n- Pon os tapóns xa na proba de son.\n- Descansa nun sitio tranquilo.',
    },
  ],
  questions: quiz(
    ['Cando se poñen os tapóns?', 'a', 'Desde a proba de son', 'Só nos bises', 'Cando doe'],
    ['Cal é a primeira medida?', 'c', 'Tocar máis rápido', 'Tapar un oído', 'Baixar o volume'],
    ['Un asubío despois do concerto é…', 'b', 'Normal', 'Un aviso de dano', 'Sinal de bo son'],
  ),
};

const EVACUATION = {
  title: 'Se hai que desaloxar a sala',
  topic: 'fire',
  summary: 'Que mirar ao chegar a un recinto novo, e que facer se soa a alarma.',
  lessons: [
    {
      title: 'Ao chegar',
      body: 'Localiza **dúas saídas**, os extintores e o punto de encontro. Non deixes caixas diante de ningún deles.',
    },
    {
      title: 'Se soa a alarma',
      body: 'Para a función, acende a luz de sala e sae sen recoller nada. Non uses o ascensor. O teléfono de emerxencias é o **112**.',
    },
  ],
  questions: quiz(
    ['Que fas co instrumento se soa a alarma?', 'c', 'Gárdoo', 'Lévoo á furgoneta', 'Déixoo e saio'],
    ['A que número chamas?', 'a', '112', '010', '060'],
  ),
};

export const order = 75;

export async function seed(demo: Demo): Promise<void> {
  const ctx = await demo.as('editor', demo.day(-386));
  const takers = [
    [LOADS, -384, ['user', 'anton', 'iria', 'user2', 'noa', 'xoan']],
    [NOISE, -60, ['anton', 'iria']],
    [EVACUATION, -20, ['noa', 'iria']],
  ] as const;
  for (const [course, offset, usernames] of takers) {
    const { id } = await create(ctx, academy, course);
    await runAction(ctx, academy, id, 'publish');
    const answers = course.questions.map(({ answer }) => ({ answer }));
    for (const username of usernames)
      await runAction(await demo.as(username, demo.day(offset)), academy, id, 'complete', { answers });
  }
  await create(ctx, academy, {
    title: 'Volver de noite pola estrada',
    topic: 'road_safety',
    summary: 'Quendas ao volante e descansos despois dunha función.',
  });
}
