// The data alone: the library's own entry loads eighty languages.
import codes from 'i18n-iso-countries/codes.json';
import ca from 'i18n-iso-countries/langs/ca.json';
import en from 'i18n-iso-countries/langs/en.json';
import es from 'i18n-iso-countries/langs/es.json';
import gl from 'i18n-iso-countries/langs/gl.json';
import type { Locale } from './locales';
import { fold } from './text';

/** ISO 3166-1 alpha-2, such as `FR`. */
export type CountryCode = string;

type Names = Record<CountryCode, string | string[] | undefined>;

const NAMES: Record<Locale, Names> = { es: es.countries, 'es-ga': gl.countries, gb: en.countries };
const ALPHA3 = new Map(codes.map(([alpha2 = '', alpha3 = '']) => [alpha2, alpha3]));

export const COUNTRY_CODES: readonly CountryCode[] = [...ALPHA3.keys()];

/** What people write that no list has. `EL` opens Greek VAT numbers. */
const OTHER_NAMES: Names = {
  CH: ['Confederación Suiza', 'Swiss Confederation'],
  ES: [
    'Estado español',
    'Canarias',
    'Islas Canarias',
    'Illas Canarias',
    'Canary Islands',
    'Ceuta',
    'Melilla',
  ],
  FR: ['República Francesa', 'République française', 'French Republic'],
  GB: [
    'Gran Bretaña',
    'Inglaterra',
    'England',
    'Escocia',
    'Scotland',
    'Gales',
    'Wales',
    'Irlanda del Norte',
    'Northern Ireland',
    'Reino Unido de Gran Bretaña e Irlanda del Norte',
    'United Kingdom of Great Britain and Northern Ireland',
  ],
  GR: ['EL', 'República Helénica', 'Hellenic Republic'],
  IT: ['República Italiana', 'Repubblica Italiana', 'Italian Republic'],
  MX: ['Méjico', 'Estados Unidos Mexicanos'],
  NL: ['Holanda', 'Holland', 'Nederland'],
  PT: ['República Portuguesa', 'Portuguese Republic'],
  TW: ['República de China', 'Republic of China'],
  US: ['EE. UU.', 'EUA', 'Estados Unidos de América'],
};

const KINGDOM = 'reino|regne|kingdom';
const REPUBLIC = 'republica|republic';
const PRINCIPALITY = 'principado|principat|principality|gran ducado|grand duchy';
const QUALIFIER = 'federal|federativa|oriental|popular|bolivariana';
const OF = "d['’]|(de los|de la|dels|del|dos|de|do|da|of the|of) ";

/** The `Reino de` of `Reino de España`, in folded text. */
const FORM_OF_STATE = new RegExp(
  `^(the )?(federal )?(${KINGDOM}|${REPUBLIC}|${PRINCIPALITY})( (${QUALIFIER}))? (${OF})?`,
);

const keyOf = (name: string): string => fold(name).replace(/[^\p{L}\d]/gu, '');

let byName: Map<string, CountryCode> | undefined;

/** The runtime's own names add the everyday forms and the neighbours' languages, and weigh nothing. */
function indexNames(): Map<string, CountryCode> {
  const lists: Names[] = [ca.countries, ...Object.values(NAMES), OTHER_NAMES];
  const namers = ['ca', 'eu', 'es', 'gl', 'en', 'pt', 'fr', 'de', 'it'].map(
    (language) => new Intl.DisplayNames(language, { type: 'region' }),
  );
  const entries = (namesOf: (code: CountryCode) => (string | string[] | undefined)[]): [string, string][] =>
    COUNTRY_CODES.flatMap((code) =>
      namesOf(code)
        .flatMap((names) => names ?? [])
        .map((name): [string, string] => [keyOf(name), code]),
    );
  return new Map([
    ...entries((code) => lists.map((list) => list[code])),
    ...entries((code) => [...namers.map((namer) => namer.of(code)), code, ALPHA3.get(code)]),
  ]);
}

/** The country that a code or a name stands for. An address that names none is in Spain. */
export function countryNamed(text: string | null | undefined): CountryCode | undefined {
  const name = text?.trim() || 'ES';
  if (ALPHA3.has(name)) return name;
  byName ??= indexNames();
  return byName.get(keyOf(name)) ?? byName.get(keyOf(fold(name).replace(FORM_OF_STATE, '')));
}

export const alpha3Of = (code: CountryCode): string | undefined => ALPHA3.get(code);

/** A stored country in the reader's language. Text that names no country is returned as it is. */
export const countryName = (text: string, locale: Locale): string =>
  [NAMES[locale][countryNamed(text) ?? ''] ?? text].flat()[0] ?? text;
