import type { WebModule } from '@platform/web/module';
import { DECLARATION_PATH } from './paths';

export default {
  adminSections: [{ name: 'verifactu', load: () => import('./VerifactuPage') }],
  routes: [
    { name: 'verifactu-declaration', path: DECLARATION_PATH, load: () => import('./DeclarationPage') },
  ],
} satisfies WebModule;
