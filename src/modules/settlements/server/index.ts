export { settlementChanged } from './events';
export { readBilling, readBillings } from './read-billing';
