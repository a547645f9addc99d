export { paymentUndone } from './events';
export type { NewPayment, Payment } from './payment';
export { addPayment, loadPayments, loadPaymentsBy, removePayment, setBankMovement } from './payments';
