import { FundOutlined } from '@ant-design/icons';
import { BOOKS_PATH, mayReadBooks } from '@modules/ledger';
import type { WebModule } from '@platform/web/module';

const page = { name: 'books', path: BOOKS_PATH, allowed: mayReadBooks };

export default {
  routes: [{ ...page, load: () => import('./FinancesPage') }],
  menu: [{ ...page, area: 'bills' }],
  tabs: { books: [{ ...page, text: 'finances.title' }] },
  icons: { books: FundOutlined },
} satisfies WebModule;
