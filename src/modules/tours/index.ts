export { tours } from './resource';
