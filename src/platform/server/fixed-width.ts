import anyAscii from 'any-ascii';
import type { Day } from '@platform/domain/dates';
import { conflict } from '@platform/domain/errors';

/** One field of a fixed-width record. Positions start at 1, as in the official designs. */
export interface FixedField {
  at: number;
  length: number;
  value: string;
  /** Right-aligned behind this character. Without it, text stands on the left. */
  fill?: '0' | ' ';
  /** Cut to its length, as a name may be. Any other value that does not fit is refused. */
  clip?: boolean;
}

/** `name` says which record a refusal is about. */
export function fixedRecord(length: number, fields: readonly FixedField[], name: string): string {
  const record = Array<string>(length).fill(' ');
  for (const { at, length: width, value, fill, clip } of fields) {
    if (value.length > width && !clip) throw conflict('value_does_not_fit', { name, value, width });
    const text = fill ? value.padStart(width, fill) : value.padEnd(width);
    record.splice(at - 1, width, ...text.slice(0, width));
  }
  return record.join('');
}

export const compactDay = (day: Day): string => day.replaceAll('-', '');

export const asciiLine = (text: string): string => anyAscii(text).replace(/[^\x20-\x7e]+/g, ' ');
