import { rateTables } from '../resource';

const named = (pattern: RegExp): string[] =>
  Object.keys(rateTables.fields).filter((name) => pattern.test(name));

/** A table's fields, grouped as the yearly order sets them out. */
export const SECTIONS = Object.entries({
  validity: ['validFrom', 'source'],
  rates: named(/^(common|equity|permanent|temporary|training|fogasa|surcharge)/),
  bases: named(/^(group|minimum|maximum)/),
  artists: named(/^band/),
  solidarity: named(/^solidarity/),
  travel: named(/^(km|meal)/),
});
