import type { WebFeature } from '@platform/web/module';

export default {
  pages: {
    contacts: { create: () => import('./ContactCreatePage'), edit: () => import('./ContactEditPage') },
  },
} satisfies WebFeature;
