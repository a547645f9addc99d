import type { WebFeature } from '@web/feature';

export default {
  pages: {
    directory: { list: () => import('./DirectoryListPage'), show: () => import('./DirectoryShowPage') },
  },
} satisfies WebFeature;
