export type { Work } from './domain/contributions';
export { earlierPaymentWarning, type EarlierPayment } from './domain/earlier-payment';
export { ADMIN_VERBS, IN_FORCE, LIFECYCLE_ACTIONS, LIFECYCLE_FIELDS, OFFICE_VERBS } from './domain/lifecycle';
export { calculatePay, MINIMUM_IRPF_RATE, withExpenses, type Pay } from './domain/payslip';
export { earliestPayment, firstOfMonth } from './domain/period';
export { addedUp, basisOf, step, total, type Step } from './domain/statements';
export { payrolls } from './resource';
