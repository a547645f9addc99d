import { ownDataRequested, ownRowsAs } from '@modules/accounts/server';
import { retentionEnded, userAnonymised } from '@modules/users/server';
import { eraseRecords } from '@platform/server/crud/erase';
import { on } from '@platform/server/events';
import type { ServerModule } from '@platform/server/module';
import { healthMonitoring } from '../resources/health-monitoring';
import { ppe } from '../resources/ppe';
import { training } from '../resources/training';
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
    on(userAnonymised, ({ db }, { id }) => db.deleteFrom('quiz_attempts').where('userId', '=', id).execute()),
    ...[healthMonitoring, ppe, training].map((papers) =>
      on(retentionEnded, (ctx, { id }) => eraseRecords(ctx, papers, { userId: id })),
    ),
    ownRowsAs('attempts', {
      table: 'quiz_attempts',
      columns: ['academyId', 'date', 'correct', 'total', 'passed'],
    }),
  ],
} satisfies ServerModule;
