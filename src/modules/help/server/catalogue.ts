import { MODULE_AREAS } from '@platform/domain/resource';
import { ADMINS, OFFICE, ROLES, type Role } from '@platform/domain/roles';
import type { Topic } from '../domain/guide';

/** Who reads a guide, and the screens whose help button offers it. */
type Entry = [readers: readonly Role[], ...screens: string[]];

const MEMBERS = ['user'] as const;
const PARTNERS = ['partner'] as const;
const WORKERS = [...OFFICE, ...MEMBERS] as const;
const BOOK_READERS = [...ADMINS, ...PARTNERS] as const;

const HOME = '/homepage';
const BOOKINGS = '/projects/bookings';
const QUOTES = '/projects/quotes';
const TOURS = '/projects/tours';
const CONTRACTS = '/modules/bills/contracts';
const INVOICES = '/modules/bills/invoices';
const PURCHASES = '/modules/bills/purchases';
const PAYROLLS = '/modules/bills/payrolls';
const SETTLEMENTS = `${PAYROLLS}/settlements`;
const DESK = '/modules/bills/social-security';
const BOOKS = '/modules/bills/books';
const CONTACTS = '/modules/production/contacts';
const ROUTESHEETS = '/modules/production/routesheets';
const TRIPS = '/modules/production/trips';

const under = (path: string, ...names: string[]): string[] => names.map((name) => `${path}/${name}`);
/** The screen at `path`, and those with these names under it. */
const family = (path: string, ...names: string[]): string[] => [path, ...under(path, ...names)];

const SAFETY_PAPERS = under('/modules/security', 'academy', 'training', 'training/grid', 'ppe');
const RISKS = '/modules/security/risk-analysis';
const HEALTH = '/modules/security/health-monitoring';
const PUBLISHED = under('/modules/network', 'news', 'regulations', 'challenges', 'employment');

/** In reading order. The texts are `locales/{locale}/guides/{name}.md`. */
export const CATALOGUE: Record<Topic, Record<string, Entry>> = {
  basics: {
    'find-your-way': [
      ROLES,
      ...family(HOME, 'payments'),
      ...family('/modules', ...MODULE_AREAS),
      '/notifications',
      '/help',
    ],
    'work-with-lists': [ROLES, HOME, CONTACTS],
    'fill-in-forms': [ROLES, HOME, '/profile'],
    'import-a-spreadsheet': [OFFICE, CONTACTS, '/users'],
    'keep-your-account': [ROLES, '/profile', '/settings', '/users'],
    'add-a-second-factor': [ROLES, '/settings'],
    'use-it-on-a-phone': [ROLES, '/device', '/notifications'],
    'make-an-api-key': [ROLES, '/settings'],
    'review-the-papers': [
      PARTNERS,
      ...[HOME, '/projects', ...family(BOOKINGS, 'calendar'), QUOTES, TOURS, ROUTESHEETS, TRIPS, CONTRACTS],
      ...[...family(INVOICES, 'debtors'), PURCHASES, ...family(PAYROLLS, 'months'), SETTLEMENTS],
      ...[...family(DESK, 'movements', 'files'), RISKS, '/modules/security/academy'],
      ...under('/modules/promotion', 'clipping', 'material'),
    ],
  },
  ownWork: {
    'request-a-booking': [MEMBERS, HOME, BOOKINGS, CONTACTS, '/projects'],
    'get-ready-for-a-job': [
      MEMBERS,
      ...family(BOOKINGS, 'calendar'),
      ROUTESHEETS,
      TOURS,
      `${DESK}/movements`,
    ],
    'sign-your-contract': [WORKERS, CONTRACTS],
    'mark-days-off': [WORKERS, '/projects/days-off', `${BOOKINGS}/calendar`],
    'claim-expenses': [MEMBERS, TRIPS, PURCHASES],
    'follow-your-money': [
      MEMBERS,
      HOME,
      QUOTES,
      INVOICES,
      PAYROLLS,
      SETTLEMENTS,
      '/modules/bills/members/advances',
    ],
    'see-your-pay': [ROLES, ...under('/profile', 'pay', 'statement'), `${PAYROLLS}/simulator`],
    'fill-in-form-145': [WORKERS, `${PAYROLLS}/form-145`],
  },
  jobs: {
    'add-projects-and-contacts': [OFFICE, '/projects', CONTACTS],
    'send-a-quote': [OFFICE, QUOTES, ...under('/admin', 'quoting', 'agreement')],
    'confirm-a-booking': [OFFICE, ...family(BOOKINGS, 'calendar')],
    'replace-a-musician': [OFFICE, BOOKINGS],
    'change-a-booking': [OFFICE, BOOKINGS],
    'cancel-a-booking': [ADMINS, BOOKINGS],
    'work-through-the-week': [OFFICE, `${BOOKINGS}/board`],
    'run-a-tour': [OFFICE, TOURS],
    'get-contracts-signed': [OFFICE, CONTRACTS, '/admin/contract-wording'],
    'register-workers': [OFFICE, ...family(DESK, 'movements', 'files'), '/admin/social-security'],
    'publish-a-route-sheet': [OFFICE, ROUTESHEETS],
    'share-a-link': [OFFICE, QUOTES, ROUTESHEETS],
  },
  billing: {
    'issue-an-invoice': [OFFICE, INVOICES, '/admin/billing'],
    'invoice-a-public-body': [OFFICE, INVOICES, '/admin/certificate'],
    'record-a-payment': [ADMINS, INVOICES, `${HOME}/payments`],
    'chase-a-debt': [OFFICE, ...family(INVOICES, 'debtors'), '/admin/reminders'],
    'correct-an-invoice': [ADMINS, INVOICES],
    'bring-in-invoices': [ADMINS, ...family(INVOICES, 'issued-elsewhere')],
    'switch-on-verifactu': [ADMINS, ...under('/admin', 'verifactu', 'certificate')],
    'mend-a-verifactu-record': [ADMINS, '/admin/verifactu'],
    'read-the-declaration': [ROLES, '/verifactu/declaration'],
  },
  paying: {
    'set-up-pay': [ADMINS, ...under('/admin', 'pay', 'rate-tables')],
    'approve-trips': [OFFICE, TRIPS],
    'settle-a-booking': [OFFICE, SETTLEMENTS],
    'make-a-payslip': [OFFICE, PAYROLLS],
    'pay-by-transfer': [ADMINS, '/modules/bills/transfers', PAYROLLS],
    'check-a-new-iban': [ADMINS, '/modules/bills/transfers'],
    'correct-pay': [ADMINS, PAYROLLS, SETTLEMENTS],
    'close-the-month': [ADMINS, ...family(PAYROLLS, 'months')],
    'set-a-withholding-rate': [ADMINS, `${PAYROLLS}/form-145`],
  },
  books: {
    'record-a-purchase': [OFFICE, PURCHASES],
    'keep-members-accounts': [
      BOOK_READERS,
      ...family('/modules/bills/members', 'advances'),
      '/admin/membership',
    ],
    'match-the-bank': [ADMINS, ...family('/modules/bills/statements', 'movements', 'rules')],
    'read-the-books': [
      BOOK_READERS,
      ...family(BOOKS, 'balances', 'results', 'position', 'journal', 'entries', 'opening-balances'),
    ],
    'keep-the-books': [ADMINS, ...family(BOOKS, 'journal', 'entries', 'opening-balances'), '/admin/ledger'],
    'download-the-quarter': [[...OFFICE, ...PARTNERS], '/modules/bills/quarter'],
    'file-a-tax-return': [BOOK_READERS, ...family('/modules/bills/taxes', 'form', 'filed'), '/admin/taxes'],
  },
  safety: {
    'keep-your-safety-papers': [WORKERS, ...SAFETY_PAPERS, RISKS, HEALTH],
    'assess-the-risks': [OFFICE, RISKS],
    'record-training-and-equipment': [OFFICE, ...SAFETY_PAPERS],
    'offer-a-check-up': [ADMINS, HEALTH],
  },
  network: {
    'take-part': [ROLES, ...PUBLISHED, '/modules/network/directory'],
    'publish-to-members': [OFFICE, ...PUBLISHED],
    'promote-a-project': [WORKERS, ...under('/modules/promotion', 'clipping', 'material')],
  },
  running: {
    'set-up-the-organisation': [ADMINS, HOME, ...family('/admin', 'organisation', 'billing')],
    'choose-the-modules': [ADMINS, '/admin/modules-in-use', '/modules'],
    'move-in': [ADMINS, HOME, '/moving-in', `${BOOKS}/opening-balances`, '/modules/bills/taxes/earlier'],
    'mend-the-move': [ADMINS, '/moving-in', `${BOOKS}/opening-balances`],
    'add-people': [ADMINS, '/users', ...under('/admin', 'approvals', 'terms')],
    'help-someone-log-in': [ADMINS, '/users', '/admin/second-factors'],
    'see-someone-off': [ADMINS, '/users'],
    'deal-with-unsent-mail': [OFFICE, `${HOME}/mail`, '/admin/outbox'],
    'see-who-did-what': [ADMINS, '/admin/audit'],
    'check-the-backups': [ADMINS, '/admin/backups'],
  },
};
