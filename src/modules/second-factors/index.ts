export { secondFactors } from './settings';
