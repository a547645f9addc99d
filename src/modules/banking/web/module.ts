import { BankOutlined } from '@ant-design/icons';
import type { WebModule } from '@platform/web/module';

export default {
  pages: {
    'bank-statements': { list: () => import('./BankStatementListPage') },
    'bank-movements': {
      list: () => import('./BankMovementListPage'),
      show: () => import('./BankMovementShowPage'),
    },
    'bank-rules': { list: () => import('./BankMovementListPage') },
  },
  hiddenInMenu: ['bank-movements', 'bank-rules'],
  icons: { 'bank-statements': BankOutlined },
} satisfies WebModule;
