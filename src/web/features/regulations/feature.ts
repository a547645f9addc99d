import type { WebFeature } from '@web/feature';

export default {
  pages: {
    regulations: { list: () => import('./RegulationListPage'), show: () => import('./RegulationShowPage') },
  },
} satisfies WebFeature;
