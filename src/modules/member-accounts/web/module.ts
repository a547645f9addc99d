import { TeamOutlined } from '@ant-design/icons';
import { mayReadBooks } from '@modules/ledger';
import { projects } from '@modules/projects';
import { addTo, type WebModule } from '@platform/web/module';
import { MEMBERS_PATH } from '../domain/member-account';

const page = { name: 'members', path: MEMBERS_PATH, allowed: mayReadBooks };
const OWN_PATH = '/profile/statement';
const load = () => import('./MemberStatementPage');

export default {
  routes: [
    { ...page, load: () => import('./MemberBalancesPage') },
    { name: 'member-statement', path: `${MEMBERS_PATH}/:id`, allowed: mayReadBooks, load },
    { name: 'own-statement', path: OWN_PATH, load },
  ],
  additions: [addTo(projects, 'panels', () => import('./FundPanel'), MEMBERS_PATH)],
  menu: [{ ...page, area: 'bills' }],
  userMenu: [{ text: 'members.ownStatement', path: OWN_PATH }],
  icons: { members: TeamOutlined },
} satisfies WebModule;
