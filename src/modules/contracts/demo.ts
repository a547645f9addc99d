import { projects } from '@modules/projects';
import { create, runAction } from '@platform/server/crud/operations';
import type { Demo } from '@platform/server/demo/demo';
import { contracts } from './resource';

/** Contracts that no booking is behind: [who, project, type, first day, days, gross in cents]. */
const CONTRACTS = [
  ['anton', 'Obradoiros de verán', 'fixed_term', -170, 5, 62_000],
  ['lucia', 'Obradoiros de verán', 'freelance', -170, 5, 55_000],
  ['user', 'Lúa de Xeada', 'artistic', -45, 2, 36_000],
  ['user2', 'Teatro do Farol', 'artistic', -31, 3, 45_000],
  ['noa', 'Teatro do Farol', 'artistic', 2, 1, 18_000],
  ['user', null, 'artistic', 3, 1, 22_000],
] as const;

export const order = 30;

export async function seed(demo: Demo): Promise<void> {
  for (const [username, project, contractType, offset, days, grossCents] of CONTRACTS) {
    const ctx = await demo.as('admin', demo.day(offset - 7));
    const { id } = await create(ctx, contracts, {
      professionalId: await demo.userId(username),
      projectId: project && (await demo.find(projects, { name: project })).id,
      contractType,
      startDate: demo.day(offset),
      endDate: demo.day(offset + days - 1),
      daysWorked: days,
      grossCents,
      temporaryReason: contractType === 'freelance' ? null : 'Ensaios e actuacións con data pechada.',
    });
    if (offset > 0) continue;
    await runAction(ctx, contracts, id, 'sign');
    if (contractType !== 'freelance')
      await runAction(ctx, contracts, id, 'register', { registeredOn: demo.day(offset - 2) });
  }
}
