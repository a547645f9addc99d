export {
  type Work,
  type Rates,
  type Contribution,
  contributionsOn,
  basesOf,
  charged,
  solidarity,
} from './domain/contributions';
export { earlierPaymentWarning, type EarlierPayment } from './domain/earlier-payment';
export { ADMIN_VERBS, IN_FORCE, LIFECYCLE_ACTIONS, LIFECYCLE_FIELDS, OFFICE_VERBS } from './domain/lifecycle';
export { paidParts, type PaidPart } from './domain/paid-parts';
export {
  calculatePay,
  largestGrossWithin,
  MINIMUM_IRPF_RATE,
  withExpenses,
  type Pay,
} from './domain/payslip';
export { earliestPayment, earnedOn, firstOfMonth, workMonthOf } from './domain/period';
export { addedUp, basisOf, step, total, type Step, mergeSteps, payslipSteps } from './domain/statements';
export { payrolls } from './resource';
