import { BookOutlined } from '@ant-design/icons';
import type { WebModule } from '@platform/web/module';
import { mayReadQuarter } from '../domain/access';

const page = { name: 'quarter', path: '/modules/bills/quarter', allowed: mayReadQuarter };

export default {
  routes: [{ ...page, load: () => import('./QuarterPage') }],
  menu: [{ ...page, area: 'bills' }],
  icons: { quarter: BookOutlined },
} satisfies WebModule;
