import type { WebFeature } from '@web/feature';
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
      show: () => import('./settlements/SettlementShowPage'),
      create: () => import('./settlements/SettlementCreatePage'),
      edit: () => import('./settlements/SettlementEditPage'),
    },
    trips: {
      show: () => import('./trips/TripShowPage'),
      create: () => import('./trips/TripCreatePage'),
      edit: () => import('./trips/TripEditPage'),
    },
  },
  routes: [{ name: 'simulator', path: SIMULATOR_PATH, load: () => import('./SimulatorPage') }],
  hiddenInMenu: ['settlements'],
  adminSections: [{ name: 'rate-tables', load: () => import('./rate-tables/RateTablesPage') }],
} satisfies WebFeature;
