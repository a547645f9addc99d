export { journalWhere, sumJournal, requireBooks } from './read-journal';
export { loadStatementLines, statementTable } from './statements';
