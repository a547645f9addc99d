export { regulations } from './resource';
