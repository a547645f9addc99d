export { isBookedWithin } from './booked-within';
export { purchaseChanged, shareRequested, purchaseChanging } from './events';
export { insertPurchase } from './prepare-purchase';
export { payPurchase, linkToShare, unpayPurchase } from './purchase-actions';
