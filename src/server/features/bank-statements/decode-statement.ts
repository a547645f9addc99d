import { isUtf8 } from 'node:buffer';

const spanishLetters = (text: string): number => text.match(/[ñÑçÇáéíóúüÁÉÍÓÚÜºª]/g)?.length ?? 0;

/** The standard recommends code page 850, but banks also write Windows-1252 and UTF-8, and no file says which. */
export async function decodeStatement(content: Buffer): Promise<string> {
  const { default: iconv } = await import('iconv-lite');
  if (isUtf8(content)) return iconv.decode(content, 'utf8');
  const [dos, windows] = [iconv.decode(content, 'cp850'), iconv.decode(content, 'win1252')];
  return spanishLetters(windows) > spanishLetters(dos) ? windows : dos;
}
