import type { WebModule } from './module';

export default {
  routes: [
    { name: 'modules', path: '/modules', load: () => import('./layout/ModulesPage') },
    { name: 'modules-area', path: '/modules/:area', load: () => import('./layout/ModulesPage') },
  ],
} satisfies WebModule;
