import type { WebFeature } from '@web/feature';

export default {
  pages: {
    routesheets: { show: () => import('./RoutesheetShowPage'), edit: () => import('./RoutesheetEditPage') },
  },
} satisfies WebFeature;
