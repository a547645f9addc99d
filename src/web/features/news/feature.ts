import type { WebFeature } from '@web/feature';

export default {
  pages: { news: { list: () => import('./NewsListPage'), show: () => import('./NewsShowPage') } },
} satisfies WebFeature;
