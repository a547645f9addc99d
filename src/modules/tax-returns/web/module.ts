import { AuditOutlined } from '@ant-design/icons';
import { mayReadBooks } from '@modules/ledger';
import { mayMoveIn } from '@modules/opening';
import type { WebModule } from '@platform/web/module';
import { EARLIER_PATH, TAXES_PATH } from '../domain/tax-return';
import { filedReturns } from '../resource';

const page = { name: 'tax-returns', path: TAXES_PATH, allowed: mayReadBooks };

export default {
  pages: { [filedReturns.name]: { list: () => import('@platform/web/crud/list/TabbedListPage') } },
  routes: [
    { ...page, load: () => import('./TaxesPage') },
    {
      name: 'tax-return',
      path: `${TAXES_PATH}/form/:form`,
      allowed: mayReadBooks,
      load: () => import('./ReturnPage'),
    },
    {
      name: 'earlier-returns',
      path: EARLIER_PATH,
      allowed: mayMoveIn,
      load: () => import('./EarlierReturnsPage'),
    },
  ],
  menu: [{ ...page, area: 'bills' }],
  tabs: {
    'tax-returns': [
      { text: 'tax-returns.due', path: TAXES_PATH, allowed: mayReadBooks },
      { text: 'filed-returns.title', path: filedReturns.path, allowed: mayReadBooks },
    ],
  },
  hiddenInMenu: [filedReturns.name],
  icons: { 'tax-returns': AuditOutlined },
  rareFields: {
    taxes: [
      'quarterDueDay',
      'lastWithholdingDueDay',
      'lastVatDueDay',
      'yearlyWithholdingDueDay',
      'thirdPartyDueDay',
      'reducedRateSubkey',
    ],
  },
} satisfies WebModule;
