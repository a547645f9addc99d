import type { WebFeature } from '@web/feature';

export default {
  pages: { material: { list: () => import('./MaterialListPage'), show: () => import('./MaterialShowPage') } },
} satisfies WebFeature;
