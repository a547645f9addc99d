import { isUtf8 } from 'node:buffer';
import { AppError } from '@platform/domain/errors';
import type { Encoding } from '@platform/domain/spreadsheets/import-report';
import { decodeText } from './decode-text';
import { readCsv, type HeaderScore } from './read-csv';
import { isVcard, readVcard } from './read-vcard';
import { readXlsx } from './read-xlsx';
import { unreadable, type Table } from './table';

const ZIP = '504b0304';
/** An old .xls file, and also a workbook with a password. */
const COMPOUND_FILE = 'd0cf11e0';
/** A PDF, or a web page that some programs save under a spreadsheet's name. */
const OTHER_DOCUMENT = /^\s*(%PDF|<(\?xml|!doctype|html|table))/i;

/** An accented letter or the euro sign in UTF-8, read as Windows-1252. */
const GARBLED = /Ã[¡©\xad±³º‰‘“š]|â‚¬/;

async function readText(content: Buffer, score: HeaderScore, encoding?: Encoding): Promise<Table> {
  const text = await decodeText(content, encoding);
  if ((text === '' && content.length > 3) || OTHER_DOCUMENT.test(text.slice(0, 100))) throw unreadable();
  if (!encoding && GARBLED.test(text) && !isUtf8(content)) throw new AppError(400, 'import_mixed_encodings');
  return isVcard(text) ? readVcard(text) : readCsv(text, score);
}

/** The tables in a file, which is told by its content: people rename files freely. */
export async function readTables(content: Buffer, score: HeaderScore, encoding?: Encoding): Promise<Table[]> {
  const signature = content.toString('hex', 0, 4);
  if (signature === COMPOUND_FILE) throw new AppError(415, 'import_old_workbook');
  const tables = signature === ZIP ? await readXlsx(content) : [await readText(content, score, encoding)];
  const filled = tables.filter(({ rows }) => rows.length > 0);
  if (filled.length === 0) throw new AppError(400, 'file_empty');
  return filled;
}
