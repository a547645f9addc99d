import type { WebModule } from '@platform/web/module';

export default {
  routes: [
    { name: 'profile', path: '/profile', load: () => import('./ProfilePage') },
    { name: 'settings', path: '/settings', load: () => import('./SettingsPage') },
  ],
} satisfies WebModule;
