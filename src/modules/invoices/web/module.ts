import { FileTextOutlined } from '@ant-design/icons';
import type { WebModule } from '@platform/web/module';
import { invoices } from '../resource';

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
  icons: { invoices: FileTextOutlined },
  tones: { blue: ['issued'], orange: ['refund_due'], teal: ['corrected'], red: ['annulled', 'written_off'] },
} satisfies WebModule;
