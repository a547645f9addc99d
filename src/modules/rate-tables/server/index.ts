export { loadPayTerms } from './pay-terms';
