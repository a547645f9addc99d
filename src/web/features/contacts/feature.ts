import type { WebFeature } from '@web/feature';

export default {
  pages: {
    contacts: { create: () => import('./ContactCreatePage'), edit: () => import('./ContactEditPage') },
  },
} satisfies WebFeature;
