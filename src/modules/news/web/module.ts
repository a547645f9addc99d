import { NotificationOutlined } from '@ant-design/icons';
import type { WebModule } from '@platform/web/module';

export default {
  pages: { news: { list: () => import('./NewsListPage'), show: () => import('./NewsShowPage') } },
  icons: { news: NotificationOutlined },
} satisfies WebModule;
