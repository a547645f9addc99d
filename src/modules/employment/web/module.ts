import type { WebModule } from '@platform/web/module';

export default {
  pages: {
    employment: { list: () => import('./EmploymentListPage'), show: () => import('./EmploymentShowPage') },
  },
} satisfies WebModule;
