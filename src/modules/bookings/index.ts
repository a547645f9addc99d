export { bookings, type Booking, type BookingValues, type RemainingRecord } from './resource';
