export { earlierPayments, lastPaymentAmong } from './earlier-payments';
export { currentEmployer, employerOf } from './employer';
export {
  bankFilePaid,
  payslipPaymentChanged,
  unpaidPayslipWarnings,
  debtRequested,
  payslipChanged,
} from './events';
export {
  asPaid,
  asUnpaid,
  earliestPaymentOf,
  inForce,
  markPaid,
  markUnpaid,
  markVoided,
  paymentDay,
  refuseEarlyPayment,
  insertApprovedPayslip,
  markInBankFile,
} from './lifecycle';
export { isEarnedWithin, loadMonthPayslips } from './month-payslips';
export { findOverlappingPayslips } from './overlapping-payslips';
export { loadPayslipPayments, type PayslipPayment } from './paid-payslips';
export { identityOf, loadPayee, workOf, type Payee } from './payee';
export { payPayslip, unpayPayslip } from './payslip-actions';
export { employerBlock, stepsBlock, watermarkFor } from './pdf-parts';
export type { Payslip } from './prepare-payslip';
export { keepEarlierPayment, loadDebt } from './recovery';
export { loadSurchargeRelief } from './surcharge';
