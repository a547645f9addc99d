export { taxForms, type TaxForm } from './resource';
