export { readPendingReturns } from './read-return';
