import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { SaxesParser } from 'saxes';
import { AppError } from '@platform/domain/errors';
import { unreadable } from './table';
import { eventLoopYielder } from '../yield-to-event-loop';

const MAX_UNPACKED_MB = 100;
const MAX_UNPACKED_BYTES = MAX_UNPACKED_MB * 1024 * 1024;
const MAX_PARTS = 2_000;
/** Deflate can multiply a size by a thousand, so the archive is fed in small steps. */
const PACKED_STEP = 4 * 1024;
const XML_STEP = 64 * 1024;

/** The bytes of a workbook's XML parts, by path in lower case. */
export type Parts = Map<string, Uint8Array[]>;

const isWanted = (path: string): boolean => /^xl\/.*\.(xml|rels)$/i.test(path);

/** A part of an OpenDocument, Numbers or binary Excel file, all of which are zips too. */
const OTHER_SPREADSHEET = /^content\.xml$|\.iwa$|(^|\/)Index\.zip$|^xl\/workbook\.bin$/;

const tooLarge = (): AppError =>
  new AppError(413, 'import_unpacks_too_large', { params: { max: MAX_UNPACKED_MB } });

function checkDeclaredSize(content: Buffer): void {
  let bytes = 0;
  let count = 0;
  unzipSync(content, {
    filter({ name, originalSize }) {
      if (OTHER_SPREADSHEET.test(name)) throw new AppError(415, 'import_other_spreadsheet');
      if (isWanted(name)) bytes += originalSize;
      if (bytes > MAX_UNPACKED_BYTES || ++count > MAX_PARTS) throw tooLarge();
      return false;
    },
  });
}

/** The sizes that an archive declares may be false, so the bytes that come out are counted too. */
export async function unpackXlsx(content: Buffer): Promise<Parts> {
  checkDeclaredSize(content);
  const parts: Parts = new Map();
  let bytes = 0;
  const archive = new Unzip((file) => {
    if (!isWanted(file.name)) return;
    const chunks: Uint8Array[] = [];
    parts.set(file.name.toLowerCase(), chunks);
    file.ondata = (error, chunk) => {
      if (error) throw unreadable();
      bytes += chunk.length;
      chunks.push(chunk);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  const yieldToEventLoop = eventLoopYielder();
  for (let start = 0; start < content.length; start += PACKED_STEP) {
    archive.push(content.subarray(start, start + PACKED_STEP), start + PACKED_STEP >= content.length);
    if (bytes > MAX_UNPACKED_BYTES) throw tooLarge();
    await yieldToEventLoop();
  }
  return parts;
}

export interface XmlVisitor {
  /** Takes out of each piece of text what is not worth parsing. */
  prune?: (xml: string) => string;
  open?: (tag: string, attributes: Record<string, string | undefined>) => void;
  /** `text` is what stands between the last tag and this one. */
  close?: (tag: string, text: string) => void;
}

const MAX_DEPTH = 50;
const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Streams through one part. A part that is absent has nothing to visit. */
export async function visitXml(
  parts: Parts,
  path: string,
  { prune, open, close }: XmlVisitor,
): Promise<void> {
  const parser = new SaxesParser({ position: false, xmlns: false });
  const decoder = new TextDecoder();
  const yieldToEventLoop = eventLoopYielder();
  let text = '';
  let depth = 0;
  parser.on('text', (piece) => (text += piece));
  parser.on('cdata', (piece) => (text += piece));
  parser.on('opentag', ({ name, attributes }) => {
    if (++depth > MAX_DEPTH) throw unreadable();
    text = '';
    open?.(localName(name), attributes);
  });
  parser.on('closetag', ({ name }) => {
    depth--;
    close?.(localName(name), text);
  });
  const chunks = parts.get(path.toLowerCase());
  for (const chunk of chunks ?? []) {
    for (let start = 0; start < chunk.length; start += XML_STEP) {
      const xml = decoder.decode(chunk.subarray(start, start + XML_STEP), { stream: true });
      parser.write(prune?.(xml) ?? xml);
      await yieldToEventLoop();
    }
  }
  if (chunks) parser.close();
}
