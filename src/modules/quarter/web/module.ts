import { BookOutlined } from '@ant-design/icons';
import type { WebModule } from '@platform/web/module';
import { mayReadQuarter } from '../domain/access';

export const QUARTER_PATH = '/modules/bills/quarter';

const page = { name: 'quarter', path: QUARTER_PATH, allowed: mayReadQuarter };

export default {
  routes: [{ ...page, load: () => import('./QuarterPage') }],
  menu: [{ ...page, area: 'bills' }],
  icons: { quarter: BookOutlined },
} satisfies WebModule;
