export { journalPath, BOOKS_PATH, mayReadBooks } from './domain/journal';
export { type AccountStatement } from './domain/statement';
export { ledger, type ChartOfAccounts } from './settings';
