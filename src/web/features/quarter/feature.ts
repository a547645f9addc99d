import { mayReadQuarter } from '@domain/quarter/access';
import type { WebFeature } from '@web/feature';

const page = { name: 'quarter', path: '/modules/bills/quarter', allowed: mayReadQuarter };

export default {
  routes: [{ ...page, load: () => import('./QuarterPage') }],
  menu: [{ ...page, area: 'bills' }],
} satisfies WebFeature;
