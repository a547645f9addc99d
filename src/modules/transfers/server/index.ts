export { listPayable } from './payable';
