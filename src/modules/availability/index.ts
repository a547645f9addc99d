export { absences } from './resource';
