import { userAnonymised } from '@modules/users/server';
import { invalid } from '@platform/domain/errors';
import type { Context } from '@platform/server/context';
import { defineBehaviour } from '@platform/server/crud/behaviour';
import { eraseRecords } from '@platform/server/crud/erase';
import { createRecord, updateRecord } from '@platform/server/crud/write-records';
import { emit, on } from '@platform/server/events';
import type { ServerModule } from '@platform/server/module';
import { absences } from '../resource';
import { absenceSaved, type Absence } from './absences';

async function announce(ctx: Context, absence: Absence): Promise<Absence> {
  await emit(ctx, absenceSaved, absence);
  return absence;
}

const behaviour = defineBehaviour(absences, {
  async prepare(_, { userId }) {
    if (!userId) throw invalid({ userId: 'required' });
    return {};
  },
  create: async (ctx, input) => announce(ctx, await createRecord(ctx, absences, input)),
  update: async (ctx, id, input) => announce(ctx, await updateRecord(ctx, absences, id, input)),
});

export default {
  behaviours: [behaviour],
  listeners: [on(userAnonymised, (ctx, { id }) => eraseRecords(ctx, absences, { userId: id }))],
} satisfies ServerModule;
