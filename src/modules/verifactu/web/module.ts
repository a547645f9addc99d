import { invoices } from '@modules/invoices';
import { addTo, type WebModule } from '@platform/web/module';
import { DECLARATION_PATH } from './paths';

export default {
  adminSections: [{ name: 'verifactu', load: () => import('./VerifactuPage') }],
  routes: [
    { name: 'verifactu-declaration', path: DECLARATION_PATH, load: () => import('./DeclarationPage') },
  ],
  additions: [addTo(invoices, 'side', () => import('./InvoiceRecords'))],
  tones: { orange: ['accepted_with_errors'] },
} satisfies WebModule;
