import type { TFunction } from 'i18next';
import { countryName } from './countries';
import { formatDay, formatTimestamp } from './dates';
import { byKind, isEmptyValue, type AnyValues, type ByKind, type Field } from './fields';
import type { Locale } from './locales';
import { formatMoney, formatNumber, formatPercent } from './numbers';
import type { Labelled } from './resource';
import { optionLabel } from './texts';

export const formatIban = (iban: string): string => iban.replace(/.{4}(?=.)/g, '$& ');

/** Who is reading. */
export interface Reader {
  t: TFunction;
  locale: Locale;
  timeZone: string;
}

interface Subject extends Reader {
  owner: string;
  name: string;
  record: AnyValues & Labelled;
}

const asText = (_: Field, value: unknown): string => String(value);
const asNumber = (_: Field, value: unknown, { locale }: Subject): string =>
  formatNumber(Number(value), locale);
const asLabel = (_: Field, __: unknown, { record, name }: Subject): string => record.labels?.[name] ?? '';

const FORMATS: ByKind<string, [unknown, Subject]> = {
  text: ({ format }, value, { locale }) =>
    format === 'country' ? countryName(String(value), locale) : String(value),
  longText: asText,
  markdown: asText,
  email: asText,
  url: asText,
  phone: asText,
  taxId: asText,
  postalCode: asText,
  time: asText,
  iban: (_, value) => formatIban(String(value)),
  timestamp: (_, value, { timeZone }) => formatTimestamp(String(value), timeZone),
  integer: (_, value) => String(value),
  decimal: asNumber,
  money: (_, value, { locale }) => formatMoney(Number(value), locale),
  percent: (_, value, { locale }) => formatPercent(Number(value), locale),
  date: (_, value) => formatDay(String(value)),
  boolean: (_, value, { t }) => (value ? t('common.yes') : t('common.no')),
  choice: (_, value, { t, owner, name }) => optionLabel(t, owner, name, String(value)),
  reference: asLabel,
  file: asLabel,
  rows: ({ fields }, value, subject) => {
    const [first] = Object.entries(fields);
    return (value as AnyValues[])
      .map((row) => first && formatValue(subject, subject.owner, ...first, row))
      .join(', ');
  },
  json: () => '',
};

/** One field of a record as plain text. `owner` is the resource or settings group whose texts apply. */
export function formatValue(
  reader: Reader,
  owner: string,
  name: string,
  field: Field,
  record: AnyValues,
): string {
  const value = record[name];
  return isEmptyValue(value) ? '' : byKind(FORMATS, field, value, { ...reader, owner, name, record });
}
