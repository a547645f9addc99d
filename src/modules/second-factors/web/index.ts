export { OwnFactors } from './OwnFactors';
