import { CompassOutlined } from '@ant-design/icons';
import { addTo, type WebModule } from '@platform/web/module';
import { routesheets } from '../resource';

export default {
  pages: {
    routesheets: { show: () => import('./RoutesheetShowPage'), edit: () => import('./RoutesheetEditPage') },
  },
  additions: [addTo(routesheets, 'buttons', () => import('./ShareSheet'))],
  icons: { routesheets: CompassOutlined },
} satisfies WebModule;
