export { readSafeties } from './booking-safety';
