import { OFFICE_WORK } from '@platform/domain/ability';
import { UNDELIVERED_PATH } from '@platform/domain/logs';
import type { WebModule } from './module';

export const platformPages: WebModule = {
  routes: [
    { name: 'modules', path: '/modules', load: () => import('./layout/ModulesPage') },
    { name: 'modules-area', path: '/modules/:area', load: () => import('./layout/ModulesPage') },
    {
      name: 'homepage-mail',
      path: UNDELIVERED_PATH,
      allowed: (ability) => ability.can('manage', OFFICE_WORK),
      load: () => import('./crud/mail/UndeliveredPage'),
    },
  ],
};
