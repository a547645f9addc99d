export { bookingLink } from './booking-notices';
export { bookingNotCancelled, cancellationWarning, hasCancelledBooking } from './cancellation';
export { lineupWithSubstitute } from './change-booking';
export { checkConfirmable } from './check-confirmable';
export { usualTerms } from './default-lineup';
export {
  bookingCancelled,
  bookingChanging,
  bookingConfirmed,
  bookingChanged,
  bookingDueChanged,
  bookingInTourSaving,
  holdsRequested,
  ownJobsRequested,
} from './events';
export { inLineup, ownJobs } from './own-jobs';
export { insertRequest } from './prepare-booking';
