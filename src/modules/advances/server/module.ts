import { HOUR_MS } from '@platform/domain/dates';
import { defineBehaviour } from '@platform/server/crud/behaviour';
import { createRecord } from '@platform/server/crud/write-records';
import type { ServerModule } from '@platform/server/module';
import { advances } from '../resource';
import { chargeFees, recordAdvance, voidAdvance } from './advances';

const behaviour = defineBehaviour(advances, {
  create: async (ctx, input) => recordAdvance(ctx, await createRecord(ctx, advances, input)),
  actions: { void: voidAdvance },
});

export default {
  behaviours: [behaviour],
  jobs: [{ name: 'charge membership fees', everyMs: HOUR_MS, run: chargeFees }],
} satisfies ServerModule;
