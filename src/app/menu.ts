import type { WebModule } from '@platform/web/module';

/** The order of the menu and of the administration panel, by the work. What is not listed comes last. */
export const menu: WebModule = {
  menuGroups: {
    jobs: ['bookings', 'quotes', 'projects'],
    hiring: ['contracts', 'desk'],
    collecting: ['invoices', 'debtors'],
    paying: ['payrolls', 'purchases', 'transfers', 'members'],
    bookkeeping: ['bank-statements', 'books', 'tax-returns', 'quarter'],
  },
  adminGroups: {
    general: ['organisation', 'modules-in-use'],
    access: ['approvals', 'terms', 'second-factors'],
    hiring: ['quoting', 'agreement', 'contract-wording', 'social-security'],
    collecting: ['billing', 'reminders', 'certificate', 'verifactu'],
    paying: ['pay', 'rate-tables', 'membership'],
    bookkeeping: ['ledger', 'taxes'],
    upkeep: ['backups', 'outbox', 'audit'],
  },
};
