import { EuroOutlined } from '@ant-design/icons';
import { contacts } from '@modules/contacts';
import { addTo, type WebModule } from '@platform/web/module';
import { DEBTORS_PATH, mayCollect } from '../domain/debtors';

export default {
  routes: [{ name: 'debtors', path: DEBTORS_PATH, allowed: mayCollect, load: () => import('./DebtorsPage') }],
  additions: [addTo(contacts, 'panels', () => import('./ContactStatementPanel'))],
  menu: [{ name: 'debtors', area: 'bills', path: DEBTORS_PATH, allowed: mayCollect }],
  icons: { debtors: EuroOutlined },
} satisfies WebModule;
