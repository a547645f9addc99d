import type { WebFeature } from '@platform/web/module';

export default {
  pages: { material: { list: () => import('./MaterialListPage'), show: () => import('./MaterialShowPage') } },
} satisfies WebFeature;
