export { PAYMENT_FIELDS, amountProblem, CATEGORIES, totalPaid, type Category } from './domain/payment-fields';
