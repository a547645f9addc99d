import type { WebFeature } from '@web/feature';

export default {
  pages: { clipping: { list: () => import('./ClippingListPage') } },
} satisfies WebFeature;
