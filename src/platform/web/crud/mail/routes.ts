import { UNDELIVERED_PATH } from '@platform/domain/logs';
import { invoices } from '@modules/invoices/resource';
import type { WebModule } from '../../module';

export default {
  routes: [
    {
      name: 'homepage-mail',
      path: UNDELIVERED_PATH,
      allowed: (ability) => ability.can('update', invoices.name),
      load: () => import('./UndeliveredPage'),
    },
  ],
} satisfies WebModule;
