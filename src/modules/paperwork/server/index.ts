export { runStep } from './bulk-steps';
export { invoiceLineFor } from './drafts';
export { agreedVatRequested } from './events';
export { moneyStandings } from './money';
export { removeUntouchedDrafts } from './untouched-drafts';
