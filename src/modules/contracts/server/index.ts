export { contractsByPerson, placesWithoutContract } from './covering-contracts';
