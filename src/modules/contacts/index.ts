export { contacts } from './resource';
