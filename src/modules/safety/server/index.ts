export { readSafetyOfBookings } from './booking-safety';
