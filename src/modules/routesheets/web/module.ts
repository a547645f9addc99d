import { CompassOutlined } from '@ant-design/icons';
import type { WebModule } from '@platform/web/module';

export default {
  pages: {
    routesheets: { show: () => import('./RoutesheetShowPage'), edit: () => import('./RoutesheetEditPage') },
  },
  icons: { routesheets: CompassOutlined },
} satisfies WebModule;
