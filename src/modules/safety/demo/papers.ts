import { create, runAction, update } from '@platform/server/crud/operations';
import type { Demo } from '@platform/server/demo/demo';
import { healthMonitoring } from '../resources/health-monitoring';
import { ppe } from '../resources/ppe';
import { training } from '../resources/training';

/** [who, course, topic, hours, taken, expires], in days from today. Xoán's lapses on the eve of his next booking. */
const TRAINING = [
  ['xoan', 'Traballos en altura', 'work_at_height', 8, -726, 4],
  ['xoan', 'Risco eléctrico', 'electrical', 6, -400, 695],
  ['iria', 'Risco eléctrico', 'electrical', 6, -400, 695],
  ['user', 'Primeiros auxilios', 'first_aid', 12, -708, 22],
  ['user2', 'Primeiros auxilios', 'first_aid', 12, -745, -15],
  ['noa', 'Primeiros auxilios', 'first_aid', 12, -90, 640],
] as const;

const ITEMS = {
  footwear: ['Botas con punteira', 'Caída de obxectos nos pés'],
  hearing: ['Tapóns a medida con filtro', 'Ruído'],
  harness: ['Arnés de dous puntos', 'Caída de altura'],
  helmet: ['Casco con barbuquexo', 'Golpes na cabeza'],
  gloves: ['Luvas de carga', 'Cortes e atrapamentos'],
} as const;

/** [who, equipment, size, delivered, expires] */
const DELIVERIES = [
  ['iria', 'footwear', '39', -385, null],
  ['xoan', 'footwear', '43', -385, null],
  ['xoan', 'harness', 'L', -385, 1_440],
  ['xoan', 'helmet', null, -385, 27],
  ['iria', 'hearing', null, -385, 710],
  ['anton', 'hearing', null, -385, 710],
  ['user', 'hearing', null, -385, 710],
  ['user', 'gloves', '7', -2, null],
  ['user2', 'gloves', '9', -2, null],
] as const;

async function seedCheckUps(demo: Demo): Promise<void> {
  async function offer(username: string, offset: number, verb?: string): Promise<number> {
    const offeredOn = demo.day(offset);
    const { id } = await create(await demo.as('admin', offeredOn), healthMonitoring, {
      userId: await demo.userId(username),
      offeredOn,
    });
    if (verb) await runAction(await demo.as(username, demo.day(offset + 1)), healthMonitoring, id, verb);
    return id;
  }
  const examined = [
    ['iria', -360, { conclusion: 'fit' }],
    ['xoan', -200, { conclusion: 'fit' }],
    ['noa', -100, { conclusion: 'fit_with_restrictions', adaptations: 'Non cargar máis de 10 kg' }],
  ] as const;
  for (const [username, offset, result] of examined) {
    const id = await offer(username, offset, 'consent');
    await update(await demo.as('admin', demo.day(offset + 15)), healthMonitoring, id, {
      ...result,
      examOn: demo.day(offset + 10),
      nextOn: demo.day(offset + 375),
    });
  }
  await offer('anton', -40, 'refuse');
  await offer('user', -3);
  await offer('user2', -3);
}

export const order = 76;

export async function seed(demo: Demo): Promise<void> {
  const filedOn = (offset: number): string => demo.day(Math.max(offset, -385));
  for (const [username, course, topic, hours, taken, expires] of TRAINING) {
    const { id } = await create(await demo.as('editor', filedOn(taken)), training, {
      ...{ course, topic, hours, provider: 'Prevención Exemplo, S.L.' },
      userId: await demo.userId(username),
      date: demo.day(taken),
      expiresOn: demo.day(expires),
    });
    await runAction(await demo.as(username, filedOn(taken)), training, id, 'acknowledge');
  }
  for (const [username, equipment, size, delivered, expires] of DELIVERIES) {
    const [item, riskCovered] = ITEMS[equipment];
    const { id } = await create(await demo.as('editor', filedOn(delivered)), ppe, {
      ...{ item, equipment, riskCovered, size },
      userId: await demo.userId(username),
      deliveredOn: demo.day(delivered),
      expiresOn: expires && demo.day(expires),
    });
    if (delivered < -2) await runAction(await demo.as(username, filedOn(delivered)), ppe, id, 'acknowledge');
  }
  await seedCheckUps(demo);
}
