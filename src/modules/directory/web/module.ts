import type { WebFeature } from '@platform/web/module';

export default {
  pages: {
    directory: { list: () => import('./DirectoryListPage'), show: () => import('./DirectoryShowPage') },
  },
} satisfies WebFeature;
