import type { WebFeature } from '@web/feature';

export default {
  pages: {
    transfers: { create: () => import('./TransferCreatePage'), show: () => import('./TransferShowPage') },
  },
} satisfies WebFeature;
