import { countryName, countryNamed } from './countries';
import { DEFAULT_LOCALE, type Locale } from './locales';

/** In the order of their codes, 01 to 52, which open every postal code. */
const PROVINCES = [
  'Araba/Álava',
  'Albacete',
  'Alicante/Alacant',
  'Almería',
  'Ávila',
  'Badajoz',
  'Illes Balears',
  'Barcelona',
  'Burgos',
  'Cáceres',
  'Cádiz',
  'Castellón/Castelló',
  'Ciudad Real',
  'Córdoba',
  'A Coruña',
  'Cuenca',
  'Girona',
  'Granada',
  'Guadalajara',
  'Gipuzkoa',
  'Huelva',
  'Huesca',
  'Jaén',
  'León',
  'Lleida',
  'La Rioja',
  'Lugo',
  'Madrid',
  'Málaga',
  'Murcia',
  'Navarra',
  'Ourense',
  'Asturias',
  'Palencia',
  'Las Palmas',
  'Pontevedra',
  'Salamanca',
  'Santa Cruz de Tenerife',
  'Cantabria',
  'Segovia',
  'Sevilla',
  'Soria',
  'Tarragona',
  'Teruel',
  'Toledo',
  'Valencia/València',
  'Valladolid',
  'Bizkaia',
  'Zamora',
  'Zaragoza',
  'Ceuta',
  'Melilla',
];

export const provinceOf = (postalCode: string): string | undefined =>
  /^\d{5}$/.test(postalCode) ? PROVINCES[Number(postalCode.slice(0, 2)) - 1] : undefined;

/** An address that names no country is in Spain. */
export const isSpain = (country: string | null | undefined): boolean => countryNamed(country) === 'ES';

export interface Address {
  address?: string | null;
  postalCode?: string | null;
  city?: string | null;
  province?: string | null;
  country?: string | null;
}

/** The typed province, unless it is empty or merely followed the previous postal code. */
export function provinceFor(next: Address, previous?: Address): string | null {
  const typed = next.province && next.province !== provinceOf(previous?.postalCode ?? '');
  const derived = isSpain(next.country) ? provinceOf(next.postalCode ?? '') : undefined;
  return (typed ? next.province : (derived ?? next.province)) ?? null;
}

export function addressLines(
  { address, postalCode, city, province, country }: Address,
  locale: Locale = DEFAULT_LOCALE,
): string[] {
  const town = [postalCode, city, province && province !== city && `(${province})`].filter(Boolean).join(' ');
  return [address, town, country && !isSpain(country) && countryName(country, locale)].filter(
    (line): line is string => Boolean(line),
  );
}
