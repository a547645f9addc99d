import { invoices } from '@modules/invoices';
import { addTo, type WebModule } from '@platform/web/module';

export default {
  additions: [addTo(invoices, 'buttons', () => import('./FacturaeButton'))],
} satisfies WebModule;
