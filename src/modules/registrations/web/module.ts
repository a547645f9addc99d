import { IdcardOutlined } from '@ant-design/icons';
import type { Ability } from '@platform/domain/ability';
import type { WebModule } from '@platform/web/module';
import { DESK_PATH } from '../domain/due-movements';
import { filings } from '../resources/filings';
import { registrations } from '../resources/registrations';

const desk = {
  name: 'desk',
  path: DESK_PATH,
  allowed: (ability: Ability): boolean => ability.can('read', filings.name),
};
const list = { list: () => import('@platform/web/crud/list/TabbedListPage') };

export default {
  pages: { [registrations.name]: list, [filings.name]: list },
  routes: [{ ...desk, load: () => import('./DeskPage') }],
  menu: [{ ...desk, area: 'bills' }],
  userMenu: [
    { text: 'registrations.own', path: registrations.path, allowed: (ability) => !desk.allowed(ability) },
  ],
  tabs: {
    desk: [
      { ...desk, text: 'desk.queue' },
      { text: 'registrations.title', path: registrations.path },
      { ...desk, text: 'filings.title', path: filings.path },
    ],
  },
  hiddenInMenu: [registrations.name, filings.name],
  rareFields: {
    'social-security': [
      'endSituation',
      'decreeLetter',
      'recoveryPlan',
      'shortContractMark',
      'longContractMark',
      'basicCopy',
      'syntaxVersion',
      'isTest',
    ],
  },
  icons: { desk: IdcardOutlined },
} satisfies WebModule;
