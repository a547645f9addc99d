export { journalPath, BOOKS_PATH, mayReadBooks, type Entry } from './domain/journal';
export { type AccountStatement } from './domain/statement';
export { ledger, type ChartOfAccounts, type Purpose } from './settings';
