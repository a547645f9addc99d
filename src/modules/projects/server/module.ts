import { isDeepStrictEqual } from 'node:util';
import { invalid } from '@platform/domain/errors';
import { defineBehaviour } from '@platform/server/crud/behaviour';
import type { ServerModule } from '@platform/server/module';
import { projects } from '../resource';

declare module '@platform/server/db/tables' {
  interface Tables {
    projects_members: { parentId: number; userId: number; share: number };
  }
}

const behaviour = defineBehaviour(projects, {
  async prepare(_, { members }, previous) {
    const nobodyShares = members.length > 0 && members.every(({ share }) => share === 0);
    // A project that was stored like this can still be renamed or closed.
    if (nobodyShares && !isDeepStrictEqual(members, previous?.members))
      throw invalid({ 'members.0.share': 'no_shares' });
    return {};
  },
});

export default { behaviours: [behaviour] } satisfies ServerModule;
