export { settlements } from './resource';
