import type { WebFeature } from '@platform/web/module';

export default {
  pages: {
    transfers: { create: () => import('./TransferCreatePage'), show: () => import('./TransferShowPage') },
  },
} satisfies WebFeature;
