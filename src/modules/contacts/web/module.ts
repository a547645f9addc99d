import type { WebModule } from '@platform/web/module';

export default {
  pages: {
    contacts: { create: () => import('./ContactCreatePage'), edit: () => import('./ContactEditPage') },
  },
} satisfies WebModule;
