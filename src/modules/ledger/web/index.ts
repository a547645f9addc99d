export { StatementTable } from './StatementTable';
