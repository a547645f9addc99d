import type { WebModule } from '@platform/web/module';

export default {
  pages: {
    transfers: { create: () => import('./TransferCreatePage'), show: () => import('./TransferShowPage') },
  },
} satisfies WebModule;
