export { isVatOnly } from './domain/bad-debt';
export { ISSUED } from './domain/balance';
export { billingOf, type Billing } from './domain/booking-billing';
export type { Customer, Issuer, Party } from './domain/party';
export { isEuBusiness, usualExemptionFor } from './domain/place-of-supply';
export { lineAmount } from './domain/totals';
export type { Exemption, VatGroup } from './domain/vat';
export { invoices } from './resource';
export { billing } from './settings';
