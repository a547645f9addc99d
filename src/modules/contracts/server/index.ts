export { contractsByPerson, placesWithoutContract } from './covering-contracts';
export { contractAnnulled } from './events';
export { markContractsSettled } from './mark-settled';
export { type Contract } from './prepare-contract';
