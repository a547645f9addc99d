import { IdcardOutlined } from '@ant-design/icons';
import type { WebModule } from '@platform/web/module';

export default {
  pages: {
    directory: { list: () => import('./DirectoryListPage'), show: () => import('./DirectoryShowPage') },
  },
  icons: { directory: IdcardOutlined },
} satisfies WebModule;
