import type { WebModule } from '@platform/web/module';

export default {
  pages: {
    users: {
      create: () => import('./UserCreatePage'),
      edit: () => import('./UserEditPage'),
      show: () => import('./UserShowPage'),
    },
  },
  routes: ['contacts', 'employees', 'projects'].map((list) => ({
    name: `users-${list}`,
    path: `/users/:id/${list}`,
    load: () => import('@modules/accounts/web/UserRowsPage'),
  })),
} satisfies WebModule;
