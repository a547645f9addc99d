/** The sums that the adviser takes to forms 303, 111, 190 and 347. They are summaries, not filings. */
import { THIRD_PARTY_THRESHOLD_CENTS, type Exemption, type VatGroup } from '@modules/invoices';
import type { Day } from '@platform/domain/dates';
import { groupBy } from '@platform/domain/group-by';
import { sum, type Cents } from '@platform/domain/numbers';
import { quarterOf, QUARTERS, type Quarter } from '@platform/domain/quarters';
import { sortKey } from '@platform/domain/text';

export interface BookInvoice {
  id: number;
  code: string;
  date: Day;
  serviceDate: Day | null;
  concept: string;
  producerId: number;
  customer: { name: string; taxId: string | null; province: string | null; country: string | null };
  /** Its customer has a VAT number of another member state. */
  isEuBusiness: boolean;
  vatBreakdown: VatGroup[];
  taxBaseCents: Cents;
  vatCents: Cents;
  retentionRate: number;
  retentionCents: Cents;
  totalCents: Cents;
  correctsCode: string | null;
  issuedElsewhere: boolean;
}

export interface BookPayslip {
  id: number;
  date: Day;
  paidOn: Day | null;
  professionalId: number;
  name: string;
  taxId: string | null;
  contractType: string;
  grossCents: Cents;
  /** Unknown on an adviser's payslip that came without it. */
  irpfCents: Cents | null;
  workerContributionsCents: Cents | null;
  exemptCents: Cents;
  netCents: Cents;
}

export interface VatTotal {
  isCorrection: boolean;
  vatRate: number;
  exemption: Exemption | null;
  invoiceCount: number;
  baseCents: Cents;
  vatCents: Cents;
}

export interface PersonTotal {
  professionalId: number;
  name: string;
  taxId: string | null;
  payslipCount: number;
  grossCents: Cents;
  irpfCents: Cents;
  workerContributionsCents: Cents;
  exemptCents: Cents;
}

export interface ProducerTotal extends Pick<
  BookInvoice['customer'],
  'name' | 'taxId' | 'province' | 'country'
> {
  /** What counts towards form 347 in each quarter, VAT included. */
  quarterCents: Cents[];
  yearCents: Cents;
  /** Invoices with a retention, and services that a business in another member state pays the VAT of: other forms report them. */
  leftOutCents: Cents;
  isOverThreshold: boolean;
}

/** Each is something missing from the sums, with its text under `quarter.gaps`. */
export type Gaps = Record<
  'draftInvoices' | 'draftPayslips' | 'unpaidPayslips' | 'unknownWithholding',
  number
>;

export interface QuarterSummary extends Quarter {
  invoiceCount: number;
  retentionCents: Cents;
  vat: VatTotal[];
  people: PersonTotal[];
  producers: ProducerTotal[];
  gaps: Gaps;
}

export const totalOf = <Item>(items: readonly Item[], value: (item: Item) => number | null): number =>
  sum(items.map((item) => value(item) ?? 0));

/** Each group comes with its last item, whose name is the most recent. */
function groups<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): [Item, Item[]][] {
  return [...groupBy(items, keyOf).values()].map((group) => [group.at(-1) as Item, group]);
}

/** Correctives stay apart, as form 303 has boxes of their own for them. */
export function vatTotals(invoices: readonly BookInvoice[]): VatTotal[] {
  const entries = invoices.flatMap(({ vatBreakdown, correctsCode }) =>
    vatBreakdown.map((group) => ({ ...group, isCorrection: correctsCode !== null })),
  );
  return groups(entries, ({ isCorrection, vatRate, exemption }) => `${isCorrection} ${exemption ?? vatRate}`)
    .map(([last, group]) => ({
      ...last,
      invoiceCount: group.length,
      baseCents: totalOf(group, ({ baseCents }) => baseCents),
      vatCents: totalOf(group, ({ vatCents }) => vatCents),
    }))
    .sort(
      (a, b) =>
        Number(a.isCorrection) - Number(b.isCorrection) ||
        b.vatRate - a.vatRate ||
        ((a.exemption ?? '') < (b.exemption ?? '') ? -1 : 1),
    );
}

export function personTotals(payslips: readonly BookPayslip[]): PersonTotal[] {
  return groups(payslips, ({ professionalId }) => professionalId)
    .map(([{ professionalId, name }, group]) => ({
      professionalId,
      name,
      taxId: group.findLast(({ taxId }) => taxId)?.taxId ?? null,
      payslipCount: group.length,
      grossCents: totalOf(group, ({ grossCents }) => grossCents),
      irpfCents: totalOf(group, ({ irpfCents }) => irpfCents),
      workerContributionsCents: totalOf(group, (payslip) => payslip.workerContributionsCents),
      exemptCents: totalOf(group, ({ exemptCents }) => exemptCents),
    }))
    .sort((a, b) => (sortKey(a.name) < sortKey(b.name) ? -1 : 1));
}

/** What counts towards form 347, VAT included. An invoice issued elsewhere may give a rate of 0 and no reason. */
function thirdPartyCents({ vatBreakdown, retentionRate, isEuBusiness }: BookInvoice): number {
  const isIntraEu = ({ vatRate, exemption }: VatGroup): boolean =>
    isEuBusiness && vatRate === 0 && [null, 'eu_services', 'reverse_charge'].includes(exemption);
  const counted = retentionRate > 0 ? [] : vatBreakdown.filter((group) => !isIntraEu(group));
  return totalOf(counted, ({ baseCents, vatCents }) => baseCents + vatCents);
}

/** By tax ID, as the tax agency sees them: two departments of one council are one producer. The largest come first. */
export function producerTotals(invoices: readonly BookInvoice[]): ProducerTotal[] {
  const withVat = (some: BookInvoice[]): number => totalOf(some, (each) => each.taxBaseCents + each.vatCents);
  return groups(invoices, ({ customer, producerId }) => customer.taxId ?? producerId)
    .map(([{ customer }, group]) => {
      const yearCents = totalOf(group, thirdPartyCents);
      return {
        ...customer,
        quarterCents: QUARTERS.map((quarter) =>
          totalOf(
            group.filter(({ date }) => quarterOf(date).quarter === quarter),
            thirdPartyCents,
          ),
        ),
        yearCents,
        leftOutCents: withVat(group) - yearCents,
        isOverThreshold: Math.abs(yearCents) > THIRD_PARTY_THRESHOLD_CENTS,
      };
    })
    .sort((a, b) => b.yearCents - a.yearCents || b.leftOutCents - a.leftOutCents);
}
