import { mayReadQuarter } from '../domain/access';
import type { WebModule } from '@platform/web/module';

export const QUARTER_PATH = '/modules/bills/quarter';

const page = { name: 'quarter', path: QUARTER_PATH, allowed: mayReadQuarter };

export default {
  routes: [{ ...page, load: () => import('./QuarterPage') }],
  menu: [{ ...page, area: 'bills' }],
} satisfies WebModule;
