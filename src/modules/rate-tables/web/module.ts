import type { WebModule } from '@platform/web/module';

export default {
  adminSections: [{ name: 'rate-tables', load: () => import('./RateTablesPage') }],
} satisfies WebModule;
