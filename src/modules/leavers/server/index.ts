export { filedPayYearsAsked } from './events';
