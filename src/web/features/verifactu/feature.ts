import type { WebFeature } from '@web/feature';

export const DECLARATION_PATH = '/verifactu/declaration';

export default {
  adminSections: [{ name: 'verifactu', load: () => import('./VerifactuPage') }],
  routes: [
    { name: 'verifactu-declaration', path: DECLARATION_PATH, load: () => import('./DeclarationPage') },
  ],
} satisfies WebFeature;
