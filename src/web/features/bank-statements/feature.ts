import type { WebFeature } from '@web/feature';

export default {
  pages: {
    'bank-statements': { list: () => import('./BankStatementListPage') },
    'bank-movements': { list: () => import('./BankMovementListPage') },
  },
  hiddenInMenu: ['bank-movements'],
} satisfies WebFeature;
