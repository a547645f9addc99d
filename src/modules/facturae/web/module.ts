import { invoices } from '@modules/invoices';
import { purchases } from '@modules/purchases';
import { addTo, type WebModule } from '@platform/web/module';

export default {
  additions: [
    addTo(invoices, 'buttons', () => import('./FacturaeButton')),
    addTo(purchases, 'list-buttons', () => import('./ReceiveFacturaeButton')),
  ],
} satisfies WebModule;
