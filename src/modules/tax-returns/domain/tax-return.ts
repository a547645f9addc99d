import type { Day } from '@platform/domain/dates';
import { groupBy } from '@platform/domain/group-by';
import { sum, type Cents } from '@platform/domain/numbers';
import { periodOf, periodOfYear, shiftQuarter, type Period, type Quarter } from '@platform/domain/quarters';
import type { Warning } from '@platform/domain/resource';

export const TAXES_PATH = '/modules/bills/taxes';
export const EARLIER_PATH = `${TAXES_PATH}/earlier`;

export const FORMS = ['303', '111', '349', '390', '190', '347'] as const;
export type Form = (typeof FORMS)[number];

export const isQuarterly = (form: Form): boolean => ['303', '111', '349'].includes(form);

/** One return. A yearly form has no quarter. */
export interface ReturnKey {
  form: Form;
  year: number;
  quarter: number | null;
}

export const periodOfReturn = ({ year, quarter }: Omit<ReturnKey, 'form'>): Period =>
  quarter ? periodOf({ year, quarter }) : periodOfYear(year);

/** As the tax agency writes a period. */
export const periodName = ({ year, quarter }: Omit<ReturnKey, 'form'>): string =>
  quarter ? `${quarter}T ${year}` : String(year);

export const returnName = (key: ReturnKey): string => `${key.form} · ${periodName(key)}`;

export const shiftReturn = ({ form, year, quarter }: ReturnKey, by: number): ReturnKey =>
  quarter ? { form, ...shiftQuarter({ year, quarter }, by) } : { form, year: year + by, quarter };

export const returnPath = ({ form, year, quarter }: ReturnKey): string =>
  `${TAXES_PATH}/form/${form}?year=${year}${quarter ? `&quarter=${quarter}` : ''}`;

export type PartyId = `${'users' | 'contacts'}/${number}`;

/** What one document adds to one part of a return. */
export interface Item {
  path: string;
  label: string;
  day: Day;
  /** Which boxes take it, in the form's own terms. */
  kind: string;
  partyId: PartyId | null;
  name: string;
  baseCents: Cents;
  taxCents: Cents;
  /** As the document states it, where it does. */
  taxId?: string | null;
  vatRate?: number;
  isCorrection?: boolean;
  /** The account that may download its certificate. */
  userId?: number | null;
  contributionsCents?: Cents;
  /** Pay that fell due in an earlier year. */
  accrualYear?: number;
  /** For form 349: the period that it corrects, and what was declared for that period until now. */
  corrects?: Quarter & { declaredCents: Cents };
  /** It was moved here from a return that had been filed without it. */
  carriedFrom?: string;
}

export interface Declared {
  name: string;
  /** Surnames first, as the files want a person. */
  filedName: string;
  taxId: string | null;
  vatNumber: string | null;
  country: string | null;
  /** The first two digits of the postal code. */
  province: string | null;
  path: string;
}

/** One record of a form that lists people. */
export interface ReturnRow extends Declared, Pick<Item, 'kind' | 'accrualYear' | 'corrects'> {
  id: string;
  baseCents: Cents;
  taxCents: Cents;
  contributionsCents: Cents;
  quarterCents: Cents[];
  /** Form 190's fields about the person and their family. */
  personal?: Record<string, string | number>;
}

export type Boxes = Record<string, number>;

export interface Figures {
  boxes: Boxes;
  items: (Item & { rowId?: string })[];
  rows: ReturnRow[];
}

/** What `GET /api/tax-returns/{form}` returns. */
export interface TaxReturn extends ReturnKey {
  boxes: Boxes;
  rows: Omit<ReturnRow, 'personal'>[];
  dueOn: Day;
  /** The year of the agency's design, where it is not the return's own. */
  designYear: number | null;
  filed: { id: number; filedOn: Day; receiptNumber: string | null } | null;
  /** What a rectifying return would say, and the documents that make it differ. */
  difference: { boxes: Boxes; items: Item[]; carriesTo: ReturnKey | null } | null;
  /** Withheld and paid in the period, for forms that Tramoia does not make. */
  apart?: Record<'rent' | 'non_resident', { baseCents: Cents; taxCents: Cents }>;
  checks: Warning[];
}

export const DOCUMENTS_PAGE_SIZE = 25;

export interface BoxDocuments {
  total: number;
  items: (Pick<Item, 'path' | 'label' | 'day' | 'name' | 'carriedFrom'> & { cents: Cents })[];
}

export interface DueReturn extends ReturnKey {
  dueOn: Day;
  isFiled: boolean;
  isEmpty: boolean;
  hasDifference: boolean;
  resultCents: Cents | null;
}

export const totalOfItems = <Each>(items: readonly Each[], cents: (item: Each) => Cents | undefined): Cents =>
  sum(items.map((item) => cents(item) ?? 0));

export const negated = (item: Item): Item => ({
  ...item,
  baseCents: 0 - item.baseCents,
  taxCents: 0 - item.taxCents,
  contributionsCents: 0 - (item.contributionsCents ?? 0),
});

const identityOfItem = ({ path, kind, vatRate, partyId, isCorrection, carriedFrom }: Item): string =>
  [path, kind, vatRate, partyId, Boolean(isCorrection), carriedFrom].join('|');

/** Adds up what each document gives to each part, and drops what comes to nothing. */
export function netItems(items: readonly Item[]): Item[] {
  return [...groupBy(items, identityOfItem).values()]
    .map((same) => ({
      ...(same[0] as Item),
      baseCents: totalOfItems(same, ({ baseCents }) => baseCents),
      taxCents: totalOfItems(same, ({ taxCents }) => taxCents),
      contributionsCents: totalOfItems(same, ({ contributionsCents }) => contributionsCents),
    }))
    .filter(({ baseCents, taxCents, contributionsCents }) => baseCents || taxCents || contributionsCents);
}
