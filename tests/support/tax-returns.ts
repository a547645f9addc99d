import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { officialPath } from './official-files';

export const returnUrl = (form, period: string, end = '') => {
  const [year, quarter] = period.split('-');
  return `/api/tax-returns/${form}${end}?year=${year}${quarter ? `&quarter=${quarter}` : ''}`;
};

/** `period` is `2026-3` or `2026`. */
export const readReturn = (app, form, period: string) => app.admin.read(returnUrl(form, period));

const nonZero = (boxes) => Object.fromEntries(Object.entries(boxes).filter(([, value]) => value));

export const boxesOf = async (app, form, period: string) =>
  nonZero((await readReturn(app, form, period)).boxes);

export function filing(app, form, period: string, more = {}) {
  const [year, quarter] = period.split('-').map(Number);
  return { form: String(form), year, quarter, filedOn: app.ctx().now.toISOString().slice(0, 10), ...more };
}

export const fileReturn = (app, ...which) => app.admin.create('filed-returns', filing(app, ...which));

export const payPurchase = (app, purchase, date: string, amountCents = purchase.totalCents) =>
  app.admin.act('purchases', purchase.id, 'payments', { date, amountCents });

export async function downloadReturn(app, form, period: string, more = '') {
  const { status, body, bytes } = await app.partner.get(returnUrl(form, period, '/file') + more);
  expect(status, JSON.stringify(body)).toBe(200);
  return bytes.toString('latin1');
}

const designText = (context, name: string) =>
  readFileSync(officialPath(context, `filings/aeat/designs/${name}`), 'utf8');

const SHAPES = { Num: /^\d+$/, N: /^N?\d+$/, Numérico: /^\d+$/, A: /^[A-Z ]+$/, Alfabético: /^[A-Z ]+$/ };

/** Cuts a record into the design's fields, checks each one's shape, and returns a way to find one by its description. */
function readBy(fields, record: string) {
  const read = fields.map(({ at, length, type, text }) => ({
    text,
    type,
    value: record.slice(at - 1, at - 1 + length),
  }));
  for (const { value, type, text } of read) expect(value, text).toMatch(SHAPES[type] ?? /^[A-ZÑÇ\d <>/]+$/);
  return (description: RegExp) => read.find(({ text }) => description.test(text)).value;
}

/** A page of form 111 or 303, by a sheet of the agency's workbook. */
export function readPage(context, name: string, sheet: string, file: string, tag: string) {
  const rows = designText(context, name)
    .split('## sheet: ')
    .find((part) => part.startsWith(sheet))
    .split('\n');
  const fields = rows
    .map((row) => row.split('\t'))
    .filter(([, at, length]) => /^\d+$/.test(at) && /^\d+$/.test(length))
    .map(([, at, length, type, ...text]) => ({
      at: Number(at),
      length: Number(length),
      type,
      text: text.join(' '),
    }));
  const record = file.slice(file.indexOf(`<${tag}>`), file.indexOf(`</${tag}>`) + tag.length + 3);
  expect(record.length).toBe(fields.at(-1).at + fields.at(-1).length - 1);
  for (const { at, length, text } of fields) {
    const constant = /Constante "([^"]+)"/.exec(text)?.[1];
    if (constant) expect(record.slice(at - 1, at - 1 + length), text).toBe(constant);
  }
  return readBy(fields, record);
}

/** Record number `type` of the design of form 190, 347 or 349, counted from 0. */
export function readRecord(context, name: string, type: number, record: string) {
  const lines = designText(context, name).matchAll(
    /^\f? {0,8}(\d+)(?:-(\d+))? +(Numérico|Alfanumérico|Alfabético) *(.*)$/gm,
  );
  const records = [];
  for (const [, from, to = from, kind, text] of lines) {
    if (from === '1') records.push([]);
    records.at(-1).push({ at: Number(from), length: to - from + 1, type: kind, text: `${from} ${text}` });
  }
  expect(record.length).toBe(500);
  // The design calls these numeric, and then describes letters or blanks in them.
  const mixed = /CÓDIGO PROVINCIA\/PAIS/;
  return readBy(
    records[type].map((field) => (mixed.test(field.text) ? { ...field, type: 'An' } : field)),
    record,
  );
}

/** Cents from a field with or without its N. */
export const signed = (value: string) => Number(value.replace('N', '-'));
