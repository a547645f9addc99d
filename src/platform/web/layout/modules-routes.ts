import type { WebFeature } from '../module';

export default {
  routes: [
    { name: 'modules', path: '/modules', load: () => import('./ModulesPage') },
    { name: 'modules-area', path: '/modules/:area', load: () => import('./ModulesPage') },
  ],
} satisfies WebFeature;
