export { bookedOn } from './domain/purchase-totals';
export { purchases, BOOKED, type Purchase } from './resource';
