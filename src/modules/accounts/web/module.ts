import type { WebModule } from '@platform/web/module';

export default {
  routes: [
    { name: 'profile', path: '/profile', load: () => import('./ProfilePage') },
    { name: 'settings', path: '/settings', load: () => import('./SettingsPage') },
    ...['contacts', 'employees', 'projects'].map((list) => ({
      name: `users-${list}`,
      path: `/users/:id/${list}`,
      load: () => import('./UserRowsPage'),
    })),
  ],
  guestRoutes: [
    { name: 'login', path: '/login', admits: 'guest', load: () => import('./LoginPage') },
    { name: 'register', path: '/register', admits: 'guest', load: () => import('./RegisterPage') },
    { name: 'reset-password', path: '/reset-password', admits: 'guest', load: () => import('./RecoverPage') },
    { name: 'verify', path: '/verify', admits: 'link', load: () => import('./VerifyPage') },
    { name: 'change', path: '/change', admits: 'link', load: () => import('./ChangePage') },
  ],
  userMenu: [
    { text: 'profile.title', path: '/profile' },
    { text: 'settings.title', path: '/settings' },
  ],
} satisfies WebModule;
