export { cancellationWarning } from './cancellation-warning';
export { checkConfirmable } from './check-confirmable';
export { usualTerms } from './default-lineup';
export { bookingCancelled, bookingChanging, bookingConfirmed } from './events';
