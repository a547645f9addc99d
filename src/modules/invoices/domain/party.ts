import type { PersonName } from '@platform/domain/person-name';

/** A party as the invoice names it, frozen on the day of issue. */
export interface Party {
  name: string;
  taxId: string | null;
  address: string | null;
  postalCode: string | null;
  city: string | null;
  province: string | null;
  /** An ISO code or a name; empty means Spain. Read it with `countryOf`. */
  country: string | null;
  email: string | null;
}

export interface Issuer extends Party {
  phone: string | null;
  iban: string | null;
  /** The small print at the foot of the invoice, such as the entry in a public register. */
  footer: string | null;
}

export interface Customer extends Party, Partial<PersonName> {
  entityType: 'company' | 'person';
  dir3Accounting: string | null;
  dir3Managing: string | null;
  dir3Processing: string | null;
}
