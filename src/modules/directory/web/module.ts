import type { WebModule } from '@platform/web/module';

export default {
  pages: {
    directory: { list: () => import('./DirectoryListPage'), show: () => import('./DirectoryShowPage') },
  },
} satisfies WebModule;
