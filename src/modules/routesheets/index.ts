export { routesheets } from './resource';
