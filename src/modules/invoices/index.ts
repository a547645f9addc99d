export { accrualDayOf } from './domain/accrual';
export { isVatOnly } from './domain/bad-debt';
export {
  ISSUED,
  type AgeBand,
  AGE_BAND_NAMES,
  AGE_BANDS,
  daysOverdue,
  isUncollected,
} from './domain/balance';
export { billingOf, type Billing, bookingsOf, bookingOfLine, baseFor } from './domain/booking-billing';
export { formatOfCode, isCodeFormat, numberIn } from './domain/code-format';
export { joinRates } from './domain/join-rates';
export type { Customer, Issuer, Party } from './domain/party';
export { isEuBusiness, usualExemptionFor } from './domain/place-of-supply';
export { rateGiving, RETENTION_RATES, ROUNDING_CENTS, VAT_RATES_EVER } from './domain/printed-taxes';
export { formatOfSeries, invoiceCode } from './domain/series';
export { summaryLines } from './domain/summary';
export { lineAmount, invoiceTotals, type PricedLine, type Totals, reverseLines } from './domain/totals';
export {
  type Exemption,
  type VatGroup,
  EXEMPTIONS,
  THIRD_PARTY_THRESHOLD_CENTS,
  VAT_RATES,
} from './domain/vat';
export { invoices } from './resource';
export { billing } from './settings';
