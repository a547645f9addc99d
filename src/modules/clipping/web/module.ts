import type { WebFeature } from '@platform/web/module';

export default {
  pages: { clipping: { list: () => import('./ClippingListPage') } },
} satisfies WebFeature;
