export { journalPath, BOOKS_PATH, mayReadBooks, type Entry } from './domain/journal';
export { MEMBERS_PURPOSES, openingPurposeOf } from './domain/opening';
export { type AccountStatement } from './domain/statement';
export { netOf, openingBalances, type OpeningBalance } from './resources/opening-balances';
export { ledger, type ChartOfAccounts, type Purpose } from './settings';
