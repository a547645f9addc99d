export { bankRecordAsked, paymentUndone, paymentRecorded, paymentMatched } from './events';
export { type BankRecord, type NewPayment, type Payment, incomingCents } from './payment';
export {
  addPayment,
  loadPayments,
  loadPaymentsBy,
  removePayment,
  setBankMovement,
  checkPayment,
} from './payments';
