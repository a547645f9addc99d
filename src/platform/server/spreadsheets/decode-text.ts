import type { Encoding } from '@platform/domain/spreadsheets/import-report';

/** Unicode, and what Excel writes as "CSV", "CSV (MS-DOS)" and "CSV (Macintosh)". */
const DETECTED = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-32', 'windows-1252', 'cp850', 'MacRoman'];

/** Returns the file's text without its byte order mark, or an empty string if the file is not text. */
export async function decodeText(content: Buffer, chosen?: Encoding): Promise<string> {
  const [{ chardet }, { default: iconv }] = await Promise.all([import('jschardet'), import('iconv-lite')]);
  // The whole file is examined, as its first accent may be in the last row.
  const encoding =
    chosen ?? chardet.detect(content, { includeEncodings: DETECTED, maxBytes: content.length + 1 }).encoding;
  return encoding ? iconv.decode(content, encoding) : '';
}
