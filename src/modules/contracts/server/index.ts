export { contractsByPerson, loadCoveringContracts, placesWithoutContract } from './covering-contracts';
export { contractAnnulled, contractChanged } from './events';
export { markContractsSettled, setRegisteredOn } from './mark-settled';
export { type Contract } from './prepare-contract';
