export { readBilling, readBillings } from './read-billing';
