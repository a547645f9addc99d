import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { AppError } from '@domain/errors';
import { unreadable } from './table';

const SAMPLE_BYTES = 256 * 1024;
const CHUNK_BYTES = 16 * 1024;
/** What Excel writes as "CSV", "CSV (MS-DOS)" and "CSV (Macintosh)". */
const SINGLE_BYTE = ['windows-1252', 'cp850', 'macintosh'] as const;
/** The UTF-8 bytes of an accented letter or the euro sign, seen one by one. */
const UTF8_LETTER = /\xc3[\x81\x89\x8d\x91\x93\x9a\xa1\xa9\xad\xb1\xb3\xba]|\xe2\x82\xac/;

function wideEncodingOf(content: Buffer): iconv.Encoding | undefined {
  const start = content.toString('hex', 0, 4);
  if (start === 'fffe0000') return 'utf-32le';
  if (start === '0000feff') return 'utf-32be';
  if (/^(fffe|..00..00)/.test(start)) return 'utf-16le';
  return /^(feff|00..00)/.test(start) ? 'utf-16be' : undefined;
}

/** The code page under which most accented letters fall inside words. Windows wins a tie. */
function singleByteEncodingOf(sample: Buffer): iconv.Encoding {
  const scores = SINGLE_BYTE.map(
    (encoding) =>
      iconv.decode(sample, encoding).match(/[a-zA-Z][áéíóúñüçàèòï]|[A-Z][ÁÉÍÓÚÑ](?![a-z])|\d ?[€ºª]/g)
        ?.length ?? 0,
  );
  return SINGLE_BYTE[scores.indexOf(Math.max(...scores))] ?? 'windows-1252';
}

/** A stray control character is left for its own cell's check, which can say where it is. */
const isBinary = (sample: Buffer): boolean =>
  sample.filter((byte) => byte < 9).length > 2 + sample.length / 100;

function encodingOf(content: Buffer): iconv.Encoding {
  const wide = wideEncodingOf(content);
  if (wide) return wide;
  if (isBinary(content.subarray(0, CHUNK_BYTES))) throw unreadable();
  if (isUtf8(content)) return 'utf-8';
  if (UTF8_LETTER.test(content.toString('latin1'))) throw new AppError(400, 'import_mixed_encodings');
  return singleByteEncodingOf(content.subarray(0, SAMPLE_BYTES));
}

/** The file's text, a piece at a time, without its byte order mark. */
export function* decodeText(content: Buffer): Generator<string> {
  const decoder = iconv.getDecoder(encodingOf(content));
  for (let start = 0; start < content.length; start += CHUNK_BYTES)
    yield decoder.write(content.subarray(start, start + CHUNK_BYTES));
  yield decoder.end() ?? '';
}
