import { BankOutlined } from '@ant-design/icons';
import type { WebModule } from '@platform/web/module';

export default {
  pages: {
    regulations: { list: () => import('./RegulationListPage'), show: () => import('./RegulationShowPage') },
  },
  icons: { regulations: BankOutlined },
} satisfies WebModule;
