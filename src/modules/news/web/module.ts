import type { WebFeature } from '@platform/web/module';

export default {
  pages: { news: { list: () => import('./NewsListPage'), show: () => import('./NewsShowPage') } },
} satisfies WebFeature;
