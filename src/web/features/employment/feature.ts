import type { WebFeature } from '@web/feature';

export default {
  pages: {
    employment: { list: () => import('./EmploymentListPage'), show: () => import('./EmploymentShowPage') },
  },
} satisfies WebFeature;
