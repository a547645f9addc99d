import type { WebModule } from '@platform/web/module';
import { BOOKS_PATH, JOURNAL_PATH, mayReadBooks } from '../domain/journal';
import { entries } from '../resources/entries';
import { openingBalances } from '../resources/opening-balances';
import { ACCOUNT_FIELDS, ledger } from '../settings';

const allowed = mayReadBooks;
const reports = ['balances', 'results', 'position'].map((name) => ({
  name,
  path: `${BOOKS_PATH}/${name}`,
  allowed,
}));
const list = { list: () => import('@platform/web/crud/list/TabbedListPage') };

export default {
  pages: {
    [entries.name]: { ...list, create: () => import('./EntryCreatePage') },
    [openingBalances.name]: list,
  },
  routes: [
    ...reports.map((report) => ({ ...report, load: () => import('./ReportPage') })),
    { name: 'journal', path: JOURNAL_PATH, allowed, load: () => import('./JournalView') },
  ],
  tabs: {
    books: [
      ...reports.map(({ name, path }) => ({ text: `books.reports.${name}`, path, allowed })),
      { text: 'books.journal', path: JOURNAL_PATH, allowed },
      { text: 'entries.title', path: entries.path, allowed },
      { text: 'opening-balances.title', path: openingBalances.path, allowed },
    ],
  },
  hiddenInMenu: [entries.name, openingBalances.name],
  rareFields: { [ledger.name]: Object.keys(ACCOUNT_FIELDS) },
} satisfies WebModule;
