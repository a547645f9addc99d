import ICAL from 'ical.js';
import iconv from 'iconv-lite';
import { MAX_IMPORT_ROWS } from '@platform/domain/spreadsheets/import-report';
import { addRow, MAX_SHEET_ROWS, tooManyRows, unreadable, type Table } from './table';
import { eventLoopYielder } from '../yield-to-event-loop';

/** A property in jCard form (RFC 7095). */
type Property = [name: string, parameters: Record<string, unknown>, type: string, value: unknown];

const MAX_CARD_PROPERTIES = 200;
const MAX_ADDRESSES = 3;
const ADDRESS_PARTS = ['PO Box', 'Extended Address', 'Street', 'City', 'Region', 'Postal Code', 'Country'];
const WANTED = /^(?:[\w-]+\.)?(version|n|fn|org|title|email|tel|adr|url|note)((?:;[^:]{0,200})?):(.*)$/is;

/** The headers of the address books' own CSV files, so that one importer reads both. */
const HEADERS = [
  ...['Display Name', 'Last Name', 'First Name', 'Middle Name', 'Company', 'Department', 'Job Title'],
  ...['E-mail Address', 'Primary Phone', 'Mobile Phone', 'Web Page', 'Notes'],
  ...Array.from({ length: MAX_ADDRESSES }, (_, n) =>
    ADDRESS_PARTS.map((part) => `Address ${n + 1} - ${part}`),
  ),
].flat();

export const isVcard = (text: string): boolean => /^\s*BEGIN:VCARD/i.test(text.slice(0, 100));

const hasMoreThan = (max: number, pattern: RegExp, text: string): boolean => {
  let count = 0;
  while (count <= max && pattern.test(text)) count++;
  return count > max;
};

/** Joins folded lines, and the soft breaks of version 2.1's quoted-printable values. */
function linesOf(card: string): string[] {
  const lines: string[] = [];
  let isQuoted = false;
  let continues = false;
  for (const line of card.split(/\r{0,2}\n|\r/)) {
    const isFolded = !continues && /^[ \t]/.test(line);
    if (!continues && !isFolded) isQuoted = /^[^:]*quoted-printable/i.test(line);
    const start = continues || isFolded ? (lines.pop() ?? '') : '';
    continues = isQuoted && line.endsWith('=');
    lines.push(start + line.slice(isFolded ? 1 : 0, continues ? -1 : undefined));
  }
  return lines;
}

function decodeQuoted(value: string, charset = 'utf-8'): string {
  const bytes = value.replace(/=([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
  if (!iconv.encodingExists(charset)) throw unreadable();
  return iconv.decode(Buffer.from(bytes, 'latin1'), charset).replace(/\r?\n/g, '\\n');
}

/** ical.js reads versions 3 and 4. Phones write 2.1, with bare types (`TEL;CELL`) and quoted-printable text. */
function asVersion3(line: string): string[] {
  const [, name, parameters = '', value = ''] = WANTED.exec(line) ?? [];
  if (!name) return [];
  const charset = /charset=([\w-]+)/i.exec(parameters)?.[1];
  const text = /quoted-printable/i.test(parameters) ? decodeQuoted(value, charset) : value;
  return [`${name}${parameters.replace(/;(?=[\w-]+(;|$))/g, ';TYPE=')}:${text}`];
}

function propertiesOf(card: string): Property[] {
  const lines = linesOf(card).flatMap(asVersion3);
  if (lines.length > MAX_CARD_PROPERTIES || !/^END:VCARD/im.test(card)) throw unreadable();
  try {
    return (ICAL.parse(['BEGIN:VCARD', ...lines, 'END:VCARD'].join('\r\n')) as [string, Property[]])[1];
  } catch {
    throw unreadable();
  }
}

const has = (word: RegExp, [, parameters]: Property): boolean => word.test(JSON.stringify(parameters));
const textOf = (value: unknown): string =>
  [(value ?? '') as string | string[]].flat().join(', ').replaceAll('\\;', ';');

function cellsOf(properties: Property[]): string[] {
  const rank = (property: Property): number =>
    2 * Number(has(/pref/i, property)) + Number(has(/work/i, property));
  const all = (name: string): Property[] =>
    properties.filter(([each]) => each === name).sort((a, b) => rank(b) - rank(a));
  const parts = (count: number, property?: Property): string[] =>
    Array.from({ length: count }, (_, index) => textOf([property?.[3]].flat()[index]));
  const joined = (list: Property[], separator = ' ::: '): string =>
    list.map(([, , , value]) => textOf(value).replace(/^tel:/i, '')).join(separator);
  const phones = all('tel').filter((phone) => !has(/fax/i, phone) || has(/voice/i, phone));
  const isMobile = (phone: Property): boolean => has(/cell|iphone/i, phone);
  return [
    ...parts(1, all('fn')[0]),
    ...parts(3, all('n')[0]),
    ...parts(2, all('org')[0]),
    joined(all('title')),
    joined(all('email')),
    joined(phones.filter((phone) => !isMobile(phone))),
    joined(phones.filter(isMobile)),
    joined(all('url')),
    joined(all('note'), '\n'),
    ...all('adr')
      .slice(0, MAX_ADDRESSES)
      .flatMap((address) => parts(ADDRESS_PARTS.length, address)),
  ];
}

/** One row for each card, numbered from one. The file has no header, so ours is row zero. */
export async function readVcard(text: string): Promise<Table> {
  if (
    hasMoreThan(MAX_IMPORT_ROWS, /^BEGIN:VCARD/gim, text) ||
    hasMoreThan(MAX_SHEET_ROWS, /\r{0,2}\n|\r/g, text)
  )
    throw tooManyRows();
  const table: Table = { name: '', rows: [{ number: 0, cells: HEADERS }] };
  const yieldToEventLoop = eventLoopYielder();
  const [, ...cards] = text.trimStart().split(/^\ufeff?BEGIN:VCARD/im);
  for (const [index, card] of cards.entries()) {
    addRow(table, index + 1, cellsOf(propertiesOf(card)));
    await yieldToEventLoop();
  }
  return table;
}
