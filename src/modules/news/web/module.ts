import type { WebModule } from '@platform/web/module';

export default {
  pages: { news: { list: () => import('./NewsListPage'), show: () => import('./NewsShowPage') } },
} satisfies WebModule;
