import type { ServerModule } from '@platform/server/module';
import { academyBehaviour } from './academy';
import { healthBehaviour } from './health-monitoring';
import { ppeBehaviour, trainingBehaviour } from './papers';
import { riskBehaviour } from './risk-analysis';
import { mountSafety } from './routes';

export default {
  behaviours: [academyBehaviour, healthBehaviour, ppeBehaviour, riskBehaviour, trainingBehaviour],
  routes: mountSafety,
} satisfies ServerModule;
