export { scheduleLines } from './domain/schedule';
export { routesheets } from './resource';
