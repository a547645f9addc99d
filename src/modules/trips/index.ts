export { trips } from './resource';
