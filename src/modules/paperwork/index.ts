export { type BulkStep } from './domain/board';
export type { MoneyStanding } from './domain/money';
