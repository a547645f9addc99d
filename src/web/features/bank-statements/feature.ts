import type { WebFeature } from '@web/feature';

export default {
  pages: {
    'bank-statements': { list: () => import('./BankStatementListPage') },
    'bank-movements': {
      list: () => import('./BankMovementListPage'),
      show: () => import('./BankMovementShowPage'),
    },
  },
  hiddenInMenu: ['bank-movements'],
} satisfies WebFeature;
