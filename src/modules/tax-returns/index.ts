export { returnPath, periodName } from './domain/tax-return';
export { filedReturns } from './resource';
