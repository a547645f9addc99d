import type { WebModule } from '@platform/web/module';

export default {
  pages: {
    'bank-statements': { list: () => import('./BankStatementListPage') },
    'bank-movements': {
      list: () => import('./BankMovementListPage'),
      show: () => import('./BankMovementShowPage'),
    },
  },
  hiddenInMenu: ['bank-movements'],
} satisfies WebModule;
