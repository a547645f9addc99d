import { isWritable } from '@platform/domain/fields';
import { LOCALES } from '@platform/domain/locales';
import { fold } from '@platform/domain/text';
import { fieldLabel } from '@platform/domain/texts';
import { translator } from '../../texts';
import type { HeaderMatch, Importer, MatchHeader } from './importer';

const LONGEST_HEADER = 200;

/** Text as a header or an option is compared: `C.P.` is `cp`, and `Fecha de inicio` is `fechainicio`. */
export const wordKey = (text: string): string =>
  fold(text.slice(0, LONGEST_HEADER))
    .replace(/(?<=\S[\s_])(de la|del?|d[ao]|of)[\s_]/g, '')
    .replace(/[^a-z\d%]/g, '');

/** The words that a text lists with commas, in every language. */
export const wordsUnder = (key: string): string[] =>
  LOCALES.flatMap((locale) => translator(locale)(key, { defaultValue: '' }).split(',')).filter(Boolean);

export const isOneOfWords = (key: string, text: string): boolean =>
  wordsUnder(key).map(wordKey).includes(wordKey(text));

/** Knows each field by its name, by its label in every language, and then by the other words that people use. */
export function headerMatcher({ resource, fields, nameField, identity }: Importer): MatchHeader {
  const known = new Map<string, HeaderMatch>();
  const learn = (headers: string[], field: string | null, rank: number): void => {
    for (const key of headers.map(wordKey)) if (key && !known.has(key)) known.set(key, { field, rank });
  };
  const translators = LOCALES.map(translator);
  const labelsOf = (name: string): string[] => [
    ...translators.map((t) => fieldLabel(t, resource.name, name)),
    name,
  ];
  const synonymsOf = (name: string): string[] => [
    name.replace(/(Cents|Id)$/, ''),
    ...wordsUnder(`spreadsheets.synonyms.${name}`),
  ];
  for (const name of Object.keys(fields)) learn(labelsOf(name), name, 0);
  // People head an invoice's code `Número`, which is also the label of its read-only serial number.
  for (const name of identity) if (name in fields) learn(synonymsOf(name), name, 1);
  // An export's other columns must not pass for a synonym of something else. A frozen tax ID does name its person.
  for (const [name, field] of Object.entries(resource.fields))
    if (!isWritable(field) && field.kind !== 'taxId') learn(labelsOf(name), null, 0);
  if (nameField) {
    learn(wordsUnder('spreadsheets.words.surname'), nameField, 1);
    // As sure as the label: beside `Contacto` the company wins, and beside `Nombre` the person is asked.
    if (fields[nameField]?.kind === 'text') learn(wordsUnder('spreadsheets.words.company'), nameField, 0);
  }
  for (const [name, { kind }] of Object.entries(fields)) {
    // A file may name a record twice, by e-mail and by name: the synonyms list the surer way first.
    synonymsOf(name).forEach((word, index) =>
      learn([word], name, 1 + (kind === 'reference' ? index / 100 : 0)),
    );
  }

  return (header) => {
    const text = String(header).slice(0, LONGEST_HEADER);
    const withoutUnit = text.replace(/\([^()]*\)|\[[^[\]]*\]|%|\beur(os)?\b/gi, '');
    const loose = known.get(wordKey(withoutUnit));
    // `% IRPF` is a rate, however like `IRPF` it looks.
    const isRateForAmount = text.includes('%') && fields[loose?.field ?? '']?.kind === 'money';
    return (
      known.get(wordKey(text)) ?? (loose && !isRateForAmount ? { ...loose, rank: loose.rank + 2 } : undefined)
    );
  };
}
