/** Each kind of document that posts, with the entry that the journal should have of one. */
import { advances } from '@modules/advances';
import { invoices } from '@modules/invoices';
import { isBroughtIn } from '@modules/opening';
import { loadOpeningDay } from '@modules/opening/server';
import type { Payment } from '@modules/payments/server';
import { earnedOn, payrolls } from '@modules/payrolls';
import { bookedOn, purchases } from '@modules/purchases';
import { settlements } from '@modules/settlements';
import { organisation } from '@platform/domain/organisation';
import type { Resource, Row } from '@platform/domain/resource';
import type { BaseContext } from '@platform/server/context';
import { peekRowsUnchecked } from '@platform/server/crud/get-rows';
import { tableOf } from '@platform/server/db/tables';
import { loadSettings } from '@platform/server/settings/settings';
import type { Entry } from '../domain/journal';
import { asBroughtIn } from '../domain/opening';
import { entries } from '../resources/entries';
import { openingBalances } from '../resources/opening-balances';
import {
  advanceEntry,
  invoiceEntry,
  manualEntry,
  payslipEntry,
  purchaseEntry,
  settlementEntry,
} from './document-entries';
import { openingEntry } from './opening-entries';
import { paymentEntry } from './payment-entries';
import { post } from './post';

export interface Source<Document extends { id: number; label?: string } = { id: number; label?: string }> {
  name: string;
  table: string;
  load(this: void, ctx: BaseContext, ids: number[]): Promise<Document[]>;
  entryOf(this: void, ctx: BaseContext, document: Document): Promise<Entry | undefined>;
}

type EntryOf<Document> = (ctx: BaseContext, document: Document) => Promise<Entry | undefined>;

/** A document that the opening balances take in adds only who owes what. */
const afterOpening =
  <Document>(
    entryOf: EntryOf<Document>,
    originOf: (document: Document) => Parameters<typeof isBroughtIn>[1],
  ): EntryOf<Document> =>
  async (ctx, document) => {
    const entry = await entryOf(ctx, document);
    if (!entry) return undefined;
    const { timeZone } = await loadSettings(ctx, organisation);
    return isBroughtIn(await loadOpeningDay(ctx), originOf(document), timeZone) ? asBroughtIn(entry) : entry;
  };

const sourceOf = <R extends Resource>(resource: R, entryOf: EntryOf<Row<R>>): Source<Row<R>> => ({
  name: resource.name,
  table: tableOf(resource),
  load: (ctx, ids) => peekRowsUnchecked(ctx, resource, { id: ids }),
  entryOf,
});

export const SOURCES = {
  invoices: sourceOf(
    invoices,
    afterOpening(invoiceEntry, ({ listedOn, createdAt, issuedElsewhere }) => ({
      date: listedOn,
      madeHereAt: issuedElsewhere ? null : createdAt,
    })),
  ),
  purchases: sourceOf(
    purchases,
    afterOpening(purchaseEntry, (purchase) => ({ date: bookedOn(purchase) })),
  ),
  payrolls: sourceOf(
    payrolls,
    afterOpening(payslipEntry, (payslip) => ({
      date: earnedOn(payslip),
      madeHereAt: payslip.method === 'adviser' ? null : payslip.createdAt,
    })),
  ),
  settlements: sourceOf(
    settlements,
    afterOpening(settlementEntry, ({ date, createdAt }) => ({ date, madeHereAt: createdAt })),
  ),
  advances: sourceOf(
    advances,
    afterOpening(advanceEntry, ({ date }) => ({ date })),
  ),
  entries: sourceOf(entries, manualEntry),
  openingBalances: sourceOf(openingBalances, openingEntry),
  payments: {
    name: 'payments',
    table: 'payments',
    load: (ctx, ids) => ctx.db.selectFrom('payments').selectAll().where('id', 'in', ids).execute(),
    entryOf: afterOpening(paymentEntry, ({ date }) => ({ date })),
  } satisfies Source<Payment>,
};

export const posting =
  <Document extends { id: number }>({ name, entryOf }: Source<Document>) =>
  async (ctx: BaseContext, document: Document): Promise<void> =>
    post(ctx, name, document.id, await entryOf(ctx, document));
