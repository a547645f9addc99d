export { type Hold } from './domain/calendar';
export { readsFeeOf, peopleOn, type BookingChange, lineupChanges, feeOf, lineupIds } from './domain/people';
export { calendarDayOf, byStart } from './domain/working-day';
export { bookings, type Booking, type BookingValues, type RemainingRecord } from './resource';
