export { areCopied, comparePaid, PAID_FIELDS, paidSoFar } from './domain/paid-so-far';
export { PAYMENT_FIELDS, amountProblem, CATEGORIES, totalPaid, type Category } from './domain/payment-fields';
