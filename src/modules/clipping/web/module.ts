import { ScissorOutlined } from '@ant-design/icons';
import type { WebModule } from '@platform/web/module';

export default {
  pages: { clipping: { list: () => import('./ClippingListPage') } },
  icons: { clipping: ScissorOutlined },
} satisfies WebModule;
