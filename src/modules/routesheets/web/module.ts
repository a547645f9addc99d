import type { WebFeature } from '@platform/web/module';

export default {
  pages: {
    routesheets: { show: () => import('./RoutesheetShowPage'), edit: () => import('./RoutesheetEditPage') },
  },
} satisfies WebFeature;
