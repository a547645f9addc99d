import type { WebModule } from '@platform/web/module';

export default {
  pages: {
    regulations: { list: () => import('./RegulationListPage'), show: () => import('./RegulationShowPage') },
  },
} satisfies WebModule;
