/** The items of forms 303, 349 and 347. */
import { sql } from 'kysely';
import {
  accrualDayOf,
  invoices,
  isEuBusiness,
  type Customer,
  type Exemption,
  type VatGroup,
} from '@modules/invoices';
import { accruesWithin } from '@modules/invoices/server';
import { bookedOn, purchases } from '@modules/purchases';
import { isBookedWithin } from '@modules/purchases/server';
import { addDays, type Day } from '@platform/domain/dates';
import { percentOf } from '@platform/domain/money';
import { periodOf, quarterOf, type Period, type Quarter } from '@platform/domain/quarters';
import type { BaseContext } from '@platform/server/context';
import { periodName, totalOfItems, type Item } from '../domain/tax-return';
import {
  billOrigin,
  isInvestment,
  loadBills,
  loadById,
  loadSales,
  saleOrigin,
  type Bill,
  type Sale,
} from './documents';

const SALE_KINDS: Record<Exemption, string> = {
  exempt_education: 'exemptSale',
  exempt_culture: 'exemptSale',
  exempt_authors: 'exemptSale',
  exempt_other: 'exemptSale',
  reverse_charge: 'reverseSale',
  eu_services: 'euSale',
  non_eu_services: 'outsideSale',
  outside_vat_territory: 'outsideSale',
  not_subject: 'notSubject',
};

function saleKind({ vatRate, exemption }: VatGroup, customer: Customer): string {
  // An invoice issued elsewhere may give a rate of 0 and no reason.
  if (vatRate === 0 && [null, 'reverse_charge'].includes(exemption) && isEuBusiness(customer))
    return 'euSale';
  return exemption ? SALE_KINDS[exemption] : 'sale';
}

const saleItems = (sale: Sale): Item[] =>
  sale.vatBreakdown.map((group) => ({
    ...saleOrigin(sale),
    kind: saleKind(group, sale.customer),
    vatRate: group.vatRate,
    isCorrection: sale.correctsId !== null || group.baseCents < 0,
    baseCents: group.baseCents,
    taxCents: group.vatCents,
  }));

function billItems(bill: Bill): Item[] {
  const charged = { domestic: undefined, reverse_charge: 'reverseCharge', eu_services: 'euCharge' }[
    bill.vatTreatment
  ];
  const domestic = isInvestment(bill) ? 'investment' : 'input';
  return (bill.vatBreakdown ?? []).flatMap(({ vatRate, baseCents, vatCents }) => {
    const item = {
      ...billOrigin(bill),
      vatRate,
      baseCents,
      isCorrection: bill.correctsId !== null || baseCents < 0,
    };
    const deducted = percentOf(vatCents, bill.deductibleRate);
    return [
      charged ? { ...item, kind: charged, taxCents: vatCents } : [],
      deducted ? { ...item, kind: charged === 'euCharge' ? 'euInput' : domestic, taxCents: deducted } : [],
    ].flat();
  });
}

export async function loadVatItems(ctx: BaseContext, period: Period): Promise<Item[]> {
  const [sales, bills] = [
    await loadSales(ctx, accruesWithin(period)),
    await loadBills(ctx, isBookedWithin(period)),
  ];
  return [...sales.flatMap(saleItems), ...bills.flatMap(billItems)];
}

/** Services given (S) and received (I), each with the quarter that declares its base, which for a corrective is its original's. */
async function loadEuOperations(ctx: BaseContext, period: Period): Promise<(Item & { of: Quarter })[]> {
  const sales = await loadSales(ctx, sql`${accruesWithin(period)} and "vatBreakdown" like '%"vatRate":0%'`);
  const bills = await loadBills(ctx, sql`${isBookedWithin(period)} and "vatTreatment" = 'eu_services'`);
  const sold = await loadById(
    ctx,
    invoices,
    sales.map(({ correctsId }) => correctsId),
  );
  const bought = await loadById(
    ctx,
    purchases,
    bills.map(({ correctsId }) => correctsId),
  );
  const as = (kind: string, day: Day) => (item: Item) => ({ ...item, kind, taxCents: 0, of: quarterOf(day) });
  return [
    ...sales.flatMap((sale) =>
      saleItems(sale)
        .filter(({ kind }) => kind === 'euSale')
        .map(as('S', accrualDayOf(sold.get(sale.correctsId) ?? sale))),
    ),
    ...bills.flatMap((bill) =>
      billItems(bill)
        .filter(({ kind }) => kind === 'euCharge')
        .map(as('I', bookedOn(bought.get(bill.correctsId) ?? bill))),
    ),
  ];
}

/** A corrective of an earlier quarter is a record of its own, with that quarter's base before and after. */
export async function loadEuItems(ctx: BaseContext, period: Period): Promise<Item[]> {
  const own = await loadEuOperations(ctx, period);
  const [from = period.from] = own.map(({ of }) => periodOf(of).from).sort();
  const earlier =
    from < period.from ? await loadEuOperations(ctx, { from, to: addDays(period.from, -1) }) : [];
  return own.map(({ of, ...item }) => {
    if (periodOf(of).from >= period.from) return item;
    const same = earlier.filter(
      (each) =>
        each.partyId === item.partyId && each.kind === item.kind && periodName(each.of) === periodName(of),
    );
    return { ...item, corrects: { ...of, declaredCents: totalOfItems(same, ({ baseCents }) => baseCents) } };
  });
}

/** With VAT, by the invoice's date. What bears a withholding, and services within the EU, are reported by other forms. */
export async function loadThirdPartyItems(ctx: BaseContext, period: Period): Promise<Item[]> {
  const sales = await loadSales(
    ctx,
    sql`"listedOn" between ${period.from} and ${period.to} and "retentionCents" = 0`,
  );
  const bills = await loadBills(
    ctx,
    sql`${isBookedWithin(period)} and "retentionCents" = 0 and "supplierId" is not null and "vatTreatment" <> 'eu_services'`,
  );
  return [
    ...sales.map((sale) => ({
      ...saleOrigin(sale),
      day: sale.listedOn,
      kind: 'B',
      taxCents: 0,
      baseCents: totalOfItems(saleItems(sale), ({ kind, baseCents, taxCents }) =>
        kind === 'euSale' ? 0 : baseCents + taxCents,
      ),
    })),
    ...bills.map((bill) => ({
      ...billOrigin(bill),
      kind: bill.vatTreatment === 'reverse_charge' ? 'AX' : 'A',
      baseCents: bill.totalCents,
      taxCents: 0,
    })),
  ];
}
