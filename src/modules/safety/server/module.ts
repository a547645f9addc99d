import { ownDataRequested } from '@modules/accounts/server';
import { on } from '@platform/server/events';
import type { ServerModule } from '@platform/server/module';
import { academyBehaviour } from './academy';
import { healthBehaviour } from './health-monitoring';
import { ppeBehaviour, trainingBehaviour } from './papers';
import { riskBehaviour } from './risk-analysis';
import { mountSafety } from './routes';
import { sharedPack } from './shared-pack';
import { readProgress } from './take-quiz';

export default {
  behaviours: [academyBehaviour, healthBehaviour, ppeBehaviour, riskBehaviour, trainingBehaviour],
  routes: mountSafety,
  listeners: [
    sharedPack,
    on(ownDataRequested, async (ctx) => ({ name: 'academy', content: await readProgress(ctx) })),
  ],
} satisfies ServerModule;
