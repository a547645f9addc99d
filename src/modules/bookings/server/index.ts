export { ownJobs } from './availability';
export { bookingLink } from './booking-notices';
export { cancellationWarning } from './cancellation-warning';
export { lineupWithSubstitute } from './change-booking';
export { checkConfirmable } from './check-confirmable';
export { usualTerms } from './default-lineup';
export {
  bookingCancelled,
  bookingChanging,
  bookingConfirmed,
  bookingChanged,
  bookingDueChanged,
  holdsRequested,
} from './events';
export { insertRequest } from './prepare-booking';
