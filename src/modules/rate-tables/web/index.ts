export { usePayTerms, type TermsToday } from './use-pay-terms';
