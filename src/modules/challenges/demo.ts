import { create, runAction } from '@platform/server/crud/operations';
import type { Demo } from '@platform/server/demo/demo';
import { challenges } from './resource';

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

export const order = 71;

export async function seed(demo: Demo): Promise<void> {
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

  const office = await demo.as('editor');
  await create(office, challenges, { title: 'Un nome para a furgoneta', deadline: demo.day(60) });
}
