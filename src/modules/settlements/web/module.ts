import { PieChartOutlined } from '@ant-design/icons';
import { payrolls } from '@modules/payrolls';
import { trips } from '@modules/trips';
import { addTo, type WebModule } from '@platform/web/module';
import { settlements } from '../resource';

const SIMULATOR_PATH = `${payrolls.path}/simulator`;

export default {
  pages: {
    settlements: {
      list: () => import('./SettlementListPage'),
      show: () => import('./SettlementShowPage'),
      create: () => import('./SettlementCreatePage'),
      edit: () => import('./SettlementEditPage'),
    },
  },
  additions: [addTo(trips, 'buttons', () => import('./PayAloneButton'))],
  routes: [{ name: 'simulator', path: SIMULATOR_PATH, load: () => import('./SimulatorPage') }],
  tabs: {
    payrolls: [
      { text: 'settlements.title', path: settlements.path },
      { text: 'simulator.title', path: SIMULATOR_PATH },
    ],
  },
  hiddenInMenu: ['settlements'],
  icons: { settlements: PieChartOutlined },
} satisfies WebModule;
