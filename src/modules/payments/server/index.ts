export { paymentUndone, paymentRecorded, paymentMatched } from './events';
export { type NewPayment, type Payment, incomingCents } from './payment';
export {
  addPayment,
  loadPayments,
  loadPaymentsBy,
  removePayment,
  setBankMovement,
  checkPayment,
} from './payments';
