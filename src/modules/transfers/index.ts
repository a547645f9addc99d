export { transfers } from './resource';
