export type { MoneyStanding } from './domain/money';
