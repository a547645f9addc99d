export { bankMovements } from './resources/bank-movements';
export { bankStatements } from './resources/bank-statements';
