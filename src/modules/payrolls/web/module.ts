import { WalletOutlined } from '@ant-design/icons';
import type { WebModule } from '@platform/web/module';
import { payrolls } from '../resource';

export default {
  pages: {
    payrolls: {
      list: () => import('./PayListPage'),
      show: () => import('./PayslipShowPage'),
      create: () => import('./PayslipCreatePage'),
      edit: () => import('./PayslipEditPage'),
    },
  },
  tabs: { payrolls: [{ text: 'payrolls.tab', path: payrolls.path }] },
  icons: { payrolls: WalletOutlined },
} satisfies WebModule;
