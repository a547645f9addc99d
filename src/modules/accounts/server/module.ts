import type { ServerModule } from '@platform/server/module';
import { guestRoutes } from './guest-routes';
import { profileRoutes } from './profile-routes';

export default {
  routes(api) {
    guestRoutes(api);
    profileRoutes(api);
  },
} satisfies ServerModule;
