import type { WebModule } from '@platform/web/module';

export default {
  pages: { material: { list: () => import('./MaterialListPage'), show: () => import('./MaterialShowPage') } },
} satisfies WebModule;
