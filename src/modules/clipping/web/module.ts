import type { WebModule } from '@platform/web/module';

export default {
  pages: { clipping: { list: () => import('./ClippingListPage') } },
} satisfies WebModule;
