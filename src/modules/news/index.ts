export { news } from './resource';
