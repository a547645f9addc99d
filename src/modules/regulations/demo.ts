import { create, runAction } from '@platform/server/crud/operations';
import type { Demo } from '@platform/server/demo/demo';
import { regulations } from './resource';

const LAWS = [
  {
    title: 'Lei de prevención de riscos laborais',
    reference: 'Ley 31/1995',
    topic: 'safety',
    link: 'https://www.boe.es/buscar/act.php?id=BOE-A-1995-24292',
    summary:
      'Obriga a avaliar os riscos, formar o persoal, entregar equipos de protección e ofrecer vixilancia da saúde.',
  },
  {
    title: 'Relación laboral especial de artistas',
    reference: 'Real Decreto 1435/1985',
    topic: 'labour',
    summary: 'Regula os contratos de artistas e do persoal técnico e auxiliar dos espectáculos.',
  },
  {
    title: 'Regulamento de facturación',
    reference: 'Real Decreto 1619/2012',
    topic: 'tax',
    summary: 'Di que debe levar unha factura, como se numera e como se rectifica.',
  },
];

const RULES = [
  {
    title: 'Uso da furgoneta e do equipo común',
    since: -12,
    summary: `1. Resérvase na oficina, con tres días de antelación.
2. Devólvese co depósito cheo e sen carga.
3. Calquera golpe ou avaría comunícase **o mesmo día**.`,
    readBy: ['anton', 'iria', 'noa'],
  },
  {
    title: 'Prazos para pedir altas e pasar gastos',
    since: -200,
    summary:
      'As actuacións comunícanse con **72 horas** de antelación. Os gastos pásanse na semana seguinte, co seu recibo.',
    readBy: ['user', 'user2', 'anton', 'iria', 'noa', 'xoan'],
  },
];

export const order = 72;

export async function seed(demo: Demo): Promise<void> {
  const office = await demo.as('admin', demo.day(-300));
  for (const law of LAWS)
    await runAction(office, regulations, (await create(office, regulations, law)).id, 'publish');

  for (const { since, readBy, ...rule } of RULES) {
    const inForceFrom = demo.day(since);
    const ctx = await demo.as('admin', inForceFrom);
    const { id } = await create(ctx, regulations, {
      ...rule,
      inForceFrom,
      internal: true,
      topic: 'organisation',
    });
    await runAction(ctx, regulations, id, 'publish');
    for (const [index, username] of readBy.entries())
      await runAction(await demo.as(username, demo.day(since + index + 1)), regulations, id, 'acknowledge');
  }

  await create(await demo.as('editor'), regulations, {
    title: 'Uso do local de ensaio',
    topic: 'organisation',
    internal: true,
    summary: 'Pendente de aprobar na asemblea.',
  });
}
