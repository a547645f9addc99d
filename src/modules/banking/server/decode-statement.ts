import { isUtf8 } from 'node:buffer';

const spanishLetters = (text: string): number => text.match(/[ñÑçÇáéíóúüÁÉÍÓÚÜºª]/g)?.length ?? 0;

/**
 * Norma 43 recommends code page 850, but banks also write Windows-1252 and UTF-8, and no file says which.
 * Not `decodeText`: banks write capitals, and jschardet takes "CORUÑA" or "ASOCIACIÓN" in 850 for 1252.
 */
export async function decodeStatement(content: Buffer): Promise<string> {
  const { default: iconv } = await import('iconv-lite');
  if (isUtf8(content)) return iconv.decode(content, 'utf8');
  const [dos, windows] = [iconv.decode(content, 'cp850'), iconv.decode(content, 'win1252')];
  return spanishLetters(windows) > spanishLetters(dos) ? windows : dos;
}
