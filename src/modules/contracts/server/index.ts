export { contractsByPerson, placesWithoutContract } from './covering-contracts';
export { markContractsSettled } from './mark-settled';
