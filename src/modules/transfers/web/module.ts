import { WalletOutlined } from '@ant-design/icons';
import { payrolls } from '@modules/payrolls';
import { purchases } from '@modules/purchases';
import { settlements } from '@modules/settlements';
import { addTo, type WebModule } from '@platform/web/module';
import { transfers } from '../resource';

export default {
  pages: {
    transfers: { create: () => import('./TransferCreatePage'), show: () => import('./TransferShowPage') },
  },
  additions: [payrolls, settlements, purchases].map((list) =>
    addTo(list, 'list-buttons', () => import('./PayByTransferButton'), transfers.path),
  ),
  icons: { transfers: WalletOutlined },
} satisfies WebModule;
