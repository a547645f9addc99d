import type { Cents } from '@platform/domain/numbers';

/** The rates in force, which are also the only ones that the tax agency accepts for a current operation. */
export const VAT_RATES = [21, 10, 4, 0] as const;
export const DEFAULT_VAT_RATE = 21;

/** Why a line bears no VAT. Each has its legal mention under `invoices.mentions`. */
export const EXEMPTIONS = [
  'exempt_education',
  'exempt_culture',
  'exempt_authors',
  'exempt_other',
  'reverse_charge',
  'eu_services',
  'non_eu_services',
  'outside_vat_territory',
  'not_subject',
] as const;
export type Exemption = (typeof EXEMPTIONS)[number];

/** The lines of an invoice that share a rate or an exemption. With an exemption the rate is 0. */
export interface VatGroup {
  vatRate: number;
  exemption: Exemption | null;
  baseCents: Cents;
  vatCents: Cents;
}

/** Form 347 lists whoever passes this in a year, VAT included. */
export const THIRD_PARTY_THRESHOLD_CENTS = 300_506;
