export { taxForms } from './resource';
