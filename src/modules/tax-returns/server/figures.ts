import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import { isInOpening, type Opening } from '@modules/opening';
import { loadOpening } from '@modules/opening/server';
import { yearOf } from '@platform/domain/dates';
import { groupBy } from '@platform/domain/group-by';
import { firstDayOf, type Month } from '@platform/domain/months';
import type { Cents } from '@platform/domain/numbers';
import { periodOf, quarterOf, QUARTERS } from '@platform/domain/quarters';
import type { BaseContext } from '@platform/server/context';
import { netVatOf, sumBoxes } from '../domain/boxes';
import {
  negated,
  netItems,
  periodName,
  periodOfReturn,
  shiftReturn,
  totalOfItems,
  type Boxes,
  type Figures,
  type Form,
  type Item,
  type ReturnKey,
} from '../domain/tax-return';
import { creditAfter, settleVat, settleYear } from '../domain/vat-credit';
import type { FiledReturn } from '../resource';
import { loadCarried, loadFiled, loadFiledReturns, loadFrozen } from './filed-figures';
import { withRows } from './rows';
import { loadEuItems, loadThirdPartyItems, loadVatItems } from './vat-items';
import { loadWithholdingItems } from './withholding-items';

/** Works each return out from the documents. Nothing here checks access. */

async function loadQuarterItems(ctx: BaseContext, key: ReturnKey): Promise<Item[]> {
  const load = key.form === '303' ? loadVatItems : loadWithholdingItems;
  const items = await load(ctx, periodOfReturn(key));
  await setImmediate();
  return netItems([...items, ...(await loadCarried(ctx, key))]);
}

/** Before the opening day the journal has no VAT, so each quarter of that year hands its own credit to the next. */
async function loadEarlierCredit(
  ctx: BaseContext,
  key: ReturnKey,
  { openingDay, yearVatCreditCents }: Opening,
): Promise<Cents> {
  if (!openingDay || key.year < yearOf(openingDay)) return 0;
  if (key.quarter === 1) return yearVatCreditCents;
  return creditAfter((await loadFigures(ctx, shiftReturn(key, -1))).boxes);
}

/**
 * The credit that the last filed return left, taken through the unfiled quarters since, whose VAT the journal has.
 * A balance typed on the credit's account, as on moving in, joins it in the quarter of its date. The
 * opening balances stand for all that came before them, returns included.
 */
async function loadVatCredit(ctx: BaseContext, key: ReturnKey): Promise<Cents> {
  const { from, to } = periodOfReturn(key);
  const opening = await loadOpening(ctx);
  const isEarlier = (each: ReturnKey): boolean => isInOpening(opening.openingDay, periodOfReturn(each).to);
  if (isEarlier(key)) return loadEarlierCredit(ctx, key, opening);
  const last = (await loadFiledReturns(ctx, '303')).findLast(
    (filed) => periodOfReturn(filed).to < from && !isEarlier(filed),
  );
  const { rows } = await sql<{ month: Month; netCents: Cents; typedCents: Cents }>`
    select substr("documentDate", 1, 7) as month,
      sum(case when purpose = 'vatCredit' then 0 else -cents end) as "netCents",
      sum(case when purpose = 'vatCredit' then cents else 0 end) as "typedCents"
    from journal
    where "documentDate" > ${last ? periodOfReturn(last).to : ''} and "documentDate" <= ${to}
      and (purpose in ('outputVat', 'inputVat') and source in ('invoices', 'purchases', 'opening-balances')
          and "documentDate" < ${from}
        or purpose = 'vatCredit' and source in ('entries', 'opening-balances'))
    group by 1`.execute(ctx.db);
  const byQuarter = groupBy(rows, ({ month }) => periodName(quarterOf(firstDayOf(month))));
  let creditCents = last && !last.asksRefund ? creditAfter((await loadFrozen(ctx, last)).boxes) : 0;
  const [earliest = from] = rows.map(({ month }) => firstDayOf(month)).sort();
  let each = last ? shiftReturn(last, 1) : { form: key.form, ...quarterOf(earliest) };
  for (; ; each = shiftReturn(each, 1)) {
    const months = byQuarter.get(periodName(each)) ?? [];
    creditCents = Math.max(0, creditCents + totalOfItems(months, ({ typedCents }) => typedCents));
    if (periodOfReturn(each).from >= from) return creditCents;
    const carried = await loadCarried(ctx, each);
    // What such a quarter has passed on may be a document that the journal never had.
    if (isEarlier(each) && carried.length > 0) continue;
    const netCents = totalOfItems(months, (month) => month.netCents) + totalOfItems(carried, netVatOf);
    creditCents = creditAfter(settleVat(netCents, creditCents));
  }
}

/** As filed or, until then, as the documents stand. */
export async function loadFigures(ctx: BaseContext, key: ReturnKey): Promise<Figures> {
  const filed = await loadFiled(ctx, key);
  return filed ? loadFrozen(ctx, filed) : calculate(ctx, key);
}

async function loadQuartersOf(ctx: BaseContext, form: Form, year: number): Promise<Figures[]> {
  const quarters: Figures[] = [];
  for (const quarter of QUARTERS) {
    quarters.push(await loadFigures(ctx, { form, year, quarter }));
    await setImmediate();
  }
  return quarters;
}

async function listing(ctx: BaseContext, key: ReturnKey, all: Item[]): Promise<Figures> {
  const { items, rows } = await withRows(ctx, key, all);
  return { items, rows, boxes: sumBoxes(key.form, items) };
}

async function vatFigures(
  ctx: BaseContext,
  key: ReturnKey,
  items: Item[],
  earlier?: Boxes,
): Promise<Figures> {
  const sums = sumBoxes('303', items);
  const settled = settleVat(sums[46] ?? 0, await loadVatCredit(ctx, key), Math.max(0, earlier?.[69] ?? 0));
  return { items, rows: [], boxes: { ...sums, ...settled } };
}

/** `earlier` has the boxes of the return that this one rectifies. */
type Calculation = (ctx: BaseContext, key: ReturnKey, earlier?: Boxes) => Promise<Figures>;

const CALCULATIONS: Record<Form, Calculation> = {
  303: async (ctx, key, earlier) => vatFigures(ctx, key, await loadQuarterItems(ctx, key), earlier),
  async 111(ctx, key, earlier) {
    const items = await loadQuarterItems(ctx, key);
    const sums = sumBoxes('111', items);
    const paidCents = earlier?.[28] ?? 0;
    return { items, rows: [], boxes: { ...sums, 29: paidCents, 30: (sums[28] ?? 0) - paidCents } };
  },
  async 390(ctx, { year }) {
    const quarters = await loadQuartersOf(ctx, '303', year);
    const items = quarters.flatMap((quarter) => quarter.items);
    const last = await loadFiled(ctx, { form: '303', year, quarter: 4 });
    return {
      items,
      rows: [],
      boxes: {
        ...sumBoxes('390', items),
        ...settleYear(
          quarters.map(({ boxes }) => boxes),
          last?.asksRefund ?? false,
        ),
      },
    };
  },
  190: async (ctx, key) =>
    listing(
      ctx,
      key,
      (await loadQuartersOf(ctx, '111', key.year)).flatMap(({ items }) => items),
    ),
  async 347(ctx, key) {
    const items: Item[][] = [];
    for (const quarter of QUARTERS) {
      items.push(await loadThirdPartyItems(ctx, periodOf({ year: key.year, quarter })));
      await setImmediate();
    }
    return listing(ctx, key, items.flat());
  },
  async 349(ctx, key) {
    const figures = await listing(ctx, key, await loadEuItems(ctx, periodOfReturn(key)));
    // The box adds up the corrected bases, not the corrections.
    figures.boxes['04'] = totalOfItems(
      figures.rows,
      ({ corrects, baseCents }) => corrects && corrects.declaredCents + baseCents,
    );
    return figures;
  },
};

export const calculate: Calculation = (ctx, key, earlier) => CALCULATIONS[key.form](ctx, key, earlier);

/** For a period before the opening day: tells the items of invoices issued here since, whose VAT alone the journal has. */
export async function loadIsIssuedSince(ctx: BaseContext, key: ReturnKey): Promise<(item: Item) => boolean> {
  const { rows } = await sql<{ path: string }>`select path from journal
    where purpose = 'outputVat' and "documentDate" <= ${periodOfReturn(key).to} and source = 'invoices'
    group by path having sum(cents) <> 0`.execute(ctx.db);
  const paths = new Set(rows.map(({ path }) => path));
  return ({ path }) => paths.has(path);
}

/** Whoever filed it knew nothing of an invoice issued here for an earlier job, which must then show as a difference. */
export async function calculateFiledElsewhere(ctx: BaseContext, key: ReturnKey): Promise<Figures> {
  if (key.form !== '303') return calculate(ctx, key);
  const isIssuedSince = await loadIsIssuedSince(ctx, key);
  return vatFigures(
    ctx,
    key,
    (await loadQuarterItems(ctx, key)).filter((item) => !isIssuedSince(item)),
  );
}

/** The return that would take the place of a filed one, if it would say anything else. */
export async function loadRectification(
  ctx: BaseContext,
  filed: FiledReturn,
): Promise<(Figures & { changes: Item[] }) | undefined> {
  const frozen = await loadFrozen(ctx, filed);
  const now = await calculate(ctx, filed, frozen.boxes);
  const changes = netItems([...now.items, ...frozen.items.map(negated)]);
  const creditBox = filed.form === '303' ? '110' : '85';
  // A document that another has replaced for the same amounts changes nothing that was declared.
  const amounts = netItems(changes.map((item) => ({ ...item, path: '' })));
  const isSame = amounts.length === 0 && now.boxes[creditBox] === frozen.boxes[creditBox];
  return isSame ? undefined : { ...now, changes };
}

export async function loadFirstOpen(ctx: BaseContext, after: ReturnKey): Promise<ReturnKey> {
  const next = shiftReturn(after, 1);
  return (await loadFiled(ctx, next)) ? loadFirstOpen(ctx, next) : next;
}
