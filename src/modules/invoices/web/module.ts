import { invoices } from '../resource';
import type { WebModule } from '@platform/web/module';

export default {
  pages: {
    invoices: {
      list: () => import('./InvoiceListPage'),
      create: () => import('./InvoiceCreatePage'),
      show: () => import('./InvoiceShowPage'),
      edit: () => import('./InvoiceEditPage'),
    },
  },
  routes: [
    {
      name: 'invoices-issued-elsewhere',
      path: `${invoices.path}/issued-elsewhere`,
      allowed: (ability) => ability.can('issue', invoices.name),
      load: () => import('./IssuedElsewherePage'),
    },
  ],
} satisfies WebModule;
