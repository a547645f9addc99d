import { AppError } from '@domain/errors';
import { readCsv, type HeaderScore } from './read-csv';
import { readXlsx } from './read-xlsx';
import { unreadable, type Table } from './table';

const ZIP = '504b0304';
/** An old .xls file, and also a workbook with a password. */
const COMPOUND_FILE = 'd0cf11e0';
/** A PDF, or a web page that some programs save under a spreadsheet's name. */
const OTHER_DOCUMENT = /^\s*(%PDF|<(\?xml|!doctype|html|table))/i;

/** The tables in a file, which is told by its content: people rename files freely. */
export async function readTables(content: Buffer, score: HeaderScore): Promise<Table[]> {
  const signature = content.toString('hex', 0, 4);
  if (signature === COMPOUND_FILE) throw new AppError(415, 'import_old_workbook');
  if (OTHER_DOCUMENT.test(content.toString('utf8', 0, 100))) throw unreadable();
  const tables = signature === ZIP ? await readXlsx(content) : [await readCsv(content, score)];
  const filled = tables.filter(({ rows }) => rows.length > 0);
  if (filled.length === 0) throw new AppError(400, 'file_empty');
  return filled;
}
