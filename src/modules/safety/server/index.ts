export { bookingSafety } from './booking-safety';
