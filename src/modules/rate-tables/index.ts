export { isProvisional } from './domain/official-tables';
export {
  EMPLOYMENT_TYPES,
  findTable,
  isOutdated,
  MAX_PAY_CENTS,
  tableOn,
  type EmploymentType,
  type PayTerms,
  type RateTable,
} from './domain/terms';
export { pay } from './settings';
