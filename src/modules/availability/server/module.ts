import { userAnonymised } from '@modules/users/server';
import { invalid } from '@platform/domain/errors';
import type { Context } from '@platform/server/context';
import { defineBehaviour } from '@platform/server/crud/behaviour';
import { eraseRecords } from '@platform/server/crud/erase';
import { getRow } from '@platform/server/crud/get-rows';
import { createRecord, updateRecord } from '@platform/server/crud/write-records';
import { emit, on } from '@platform/server/events';
import type { ServerModule } from '@platform/server/module';
import { absences } from '../resource';
import { absenceSaved, type Absence } from './absences';

/** Editing anything else makes no new clash. */
const NEWS = ['userId', 'startDate', 'endDate'] as const;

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
  async update(ctx, id, input) {
    const before = await getRow(ctx, absences, id);
    const after = await updateRecord(ctx, absences, id, input);
    return NEWS.some((name) => before[name] !== after[name]) ? announce(ctx, after) : after;
  },
});

export default {
  behaviours: [behaviour],
  listeners: [on(userAnonymised, (ctx, { id }) => eraseRecords(ctx, absences, { userId: id }))],
} satisfies ServerModule;
