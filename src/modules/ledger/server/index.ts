export { post } from './post';
export { journalWhere, sumJournal, requireBooks } from './read-journal';
export { loadStatementLines, statementTable } from './statements';
export { lockUntil } from './typed-entries';
