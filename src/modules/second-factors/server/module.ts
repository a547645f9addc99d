import { userAnonymised } from '@modules/users/server';
import { on } from '@platform/server/events';
import type { ServerModule } from '@platform/server/module';
import { deleteFactors } from './change-factors';
import { adminRoutes, ownRoutes } from './routes';

export default {
  routes(api) {
    ownRoutes(api);
    adminRoutes(api);
  },
  listeners: [on(userAnonymised, (ctx, user) => deleteFactors(ctx, user.id))],
} satisfies ServerModule;
