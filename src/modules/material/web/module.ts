import { PictureOutlined } from '@ant-design/icons';
import type { WebModule } from '@platform/web/module';

export default {
  pages: { material: { list: () => import('./MaterialListPage'), show: () => import('./MaterialShowPage') } },
  icons: { material: PictureOutlined },
} satisfies WebModule;
