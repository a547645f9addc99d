import { ShoppingOutlined } from '@ant-design/icons';
import type { WebModule } from '@platform/web/module';

export default {
  pages: {
    purchases: {
      create: () => import('./PurchaseCreatePage'),
      edit: () => import('./PurchaseEditPage'),
      show: () => import('./PurchaseShowPage'),
    },
  },
  icons: { purchases: ShoppingOutlined },
} satisfies WebModule;
