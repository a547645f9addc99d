import { UNDELIVERED_PATH } from '@domain/logs';
import { invoices } from '@domain/resources/bills/invoices';
import type { WebFeature } from '@web/feature';

export default {
  routes: [
    {
      name: 'homepage-mail',
      path: UNDELIVERED_PATH,
      allowed: (ability) => ability.can('update', invoices.name),
      load: () => import('./UndeliveredPage'),
    },
  ],
} satisfies WebFeature;
