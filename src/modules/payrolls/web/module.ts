import type { WebModule } from '@platform/web/module';
import { SIMULATOR_PATH } from './paths';

export default {
  pages: {
    payrolls: {
      list: () => import('./PayListPage'),
      show: () => import('./PayslipShowPage'),
      create: () => import('./PayslipCreatePage'),
      edit: () => import('./PayslipEditPage'),
    },
    settlements: {
      list: () => import('./PayListPage'),
      show: () => import('@modules/settlements/web/SettlementShowPage'),
      create: () => import('@modules/settlements/web/SettlementCreatePage'),
      edit: () => import('@modules/settlements/web/SettlementEditPage'),
    },
    trips: {
      show: () => import('@modules/trips/web/TripShowPage'),
      create: () => import('@modules/trips/web/TripCreatePage'),
      edit: () => import('@modules/trips/web/TripEditPage'),
    },
  },
  routes: [{ name: 'simulator', path: SIMULATOR_PATH, load: () => import('@modules/settlements/web/SimulatorPage') }],
  hiddenInMenu: ['settlements'],
  adminSections: [{ name: 'rate-tables', load: () => import('@modules/rate-tables/web/RateTablesPage') }],
} satisfies WebModule;
