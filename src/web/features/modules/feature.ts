import type { WebFeature } from '@web/feature';

export default {
  routes: [
    { name: 'modules', path: '/modules', load: () => import('./ModulesPage') },
    { name: 'modules-area', path: '/modules/:area', load: () => import('./ModulesPage') },
  ],
} satisfies WebFeature;
