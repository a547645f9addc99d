import type { WebModule } from '@platform/web/module';

export default {
  pages: {
    routesheets: { show: () => import('./RoutesheetShowPage'), edit: () => import('./RoutesheetEditPage') },
  },
} satisfies WebModule;
