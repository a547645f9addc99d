import { bookings, byStart, feeOf, type Booking, type BookingChange } from '@modules/bookings';
import { contacts } from '@modules/contacts';
import {
  baseFor,
  bookingOfLine,
  bookingsOf,
  invoices,
  usualExemptionFor,
  type Exemption,
} from '@modules/invoices';
import { loadInvoicesFor, type Invoice } from '@modules/invoices/server';
import { readBilling } from '@modules/settlements/server';
import type { Day } from '@platform/domain/dates';
import { conflict } from '@platform/domain/errors';
import type { Cents } from '@platform/domain/numbers';
import type { Context } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { runAction, update } from '@platform/server/crud/operations';
import { translator } from '@platform/server/texts';
import { draftMissing } from './drafts';
import type { Reword } from './reword';
import { amendDraft, discardDraft, isUntouched } from './untouched-drafts';

type Lines = Invoice['lines'];

async function loadDrafts(ctx: Context, { id }: Booking): Promise<Invoice[]> {
  return (await loadInvoicesFor(ctx, [id])).filter(
    ({ status, correctsId }) => status === 'draft' && !correctsId,
  );
}

/** Adds `cents`, which may be negative, to the booking's largest plain line. With nothing left for it, its lines go. */
function linesAdding(draft: Invoice, bookingId: number, cents: Cents): Lines {
  const isOwn = (line: Lines[number]): boolean => bookingOfLine(draft, line) === bookingId;
  if (baseFor(draft, bookingId) + cents <= 0) return draft.lines.filter((line) => !isOwn(line));
  const own = draft.lines.filter(isOwn).sort((a, b) => b.amountCents - a.amountCents);
  const main = own[0] as Lines[number];
  const amountCents = main.amountCents + cents;
  const amended = { ...main, quantity: 1, discountRate: 0, unitPriceCents: amountCents };
  return draft.lines.map((line) => (line === main ? amended : line));
}

/** Takes `cents` off the booking's drafts, from the newest, or adds them to it. */
async function addToDrafts(ctx: Context, booking: Booking, drafts: Invoice[], cents: Cents): Promise<void> {
  let left = cents;
  for (const draft of drafts.toReversed()) {
    if (left === 0) return;
    const lines = linesAdding(draft, booking.id, left);
    left = Math.min(0, left + baseFor(draft, booking.id));
    if (lines.length > 0) await amendDraft(ctx, invoices, draft, { lines });
    else await discardDraft(ctx, invoices, draft);
  }
}

/** Drafts that billed the whole fee go on doing so. An advance is left as it is, unless it now passes the fee. */
export async function followFee(ctx: Context, { before, after }: BookingChange): Promise<void> {
  const [was, is] = [feeOf(before) ?? 0, feeOf(after) ?? 0];
  if (was === is) return;
  const { invoicedCents, draftCents } = await readBilling(ctx, after);
  const billed = invoicedCents + draftCents;
  const wanted = billed === was ? is : Math.min(billed, is);
  const drafts = await loadDrafts(ctx, after);
  await addToDrafts(ctx, after, drafts, wanted - billed);
  if (is > was && drafts.length === 0 && after.producerId) await draftMissing(ctx, after, [invoices]);
}

async function headerAfter(
  ctx: Context,
  draft: Invoice,
  { before, after }: BookingChange,
  reword: Reword,
): Promise<object> {
  const header = { concept: reword(draft.concept), notes: reword(draft.notes) };
  if (bookingsOf(draft).length > 1)
    return draft.serviceDate === before.date ? { serviceDate: await loadLastDate(ctx, draft) } : {};
  return {
    ...header,
    ...(draft.serviceDate === before.date && { serviceDate: after.date }),
    ...(draft.producerId === before.producerId && after.producerId && { producerId: after.producerId }),
  };
}

async function loadLastDate(ctx: Context, draft: Invoice): Promise<Day | undefined> {
  return (await getRowsUnchecked(ctx, bookings, { id: bookingsOf(draft) })).sort(byStart).at(-1)?.date;
}

/** The VAT follows a new producer, unless the office chose another than the old one's usual. */
async function loadUsualExemptions(
  ctx: Context,
  { before, after }: BookingChange,
): Promise<(Exemption | null)[]> {
  const producers = await getRowsUnchecked(ctx, contacts, { id: [before.producerId, after.producerId] });
  return [before, after].map(({ producerId }) => {
    const producer = producers.find(({ id }) => id === producerId);
    return producer ? usualExemptionFor(producer) : null;
  });
}

export async function followInvoices(ctx: Context, change: BookingChange, reword: Reword): Promise<void> {
  const [usual, exemption = null] = await loadUsualExemptions(ctx, change);
  for (const draft of await loadDrafts(ctx, change.after)) {
    const followsProducer = usual !== exemption && bookingsOf(draft).length === 1;
    const lines = draft.lines.map((line) => {
      if (bookingOfLine(draft, line) !== change.after.id) return line;
      const vat = followsProducer &&
        line.exemption === usual && { exemption, vatRate: invoices.fields.lines.fields.vatRate.default };
      return { ...line, description: reword(line.description), ...vat };
    });
    await amendDraft(ctx, invoices, draft, { ...(await headerAfter(ctx, draft, change, reword)), lines });
  }
  await followFee(ctx, change);
}

/** A cancelled date comes off a draft that covers several. */
export async function dropFromJointDrafts(ctx: Context, booking: Booking): Promise<void> {
  for (const draft of await loadDrafts(ctx, booking))
    if (bookingsOf(draft).length > 1) await addToDrafts(ctx, booking, [draft], -baseFor(draft, booking.id));
}

/** Once another invoice bills a date, the draft that was made for it shrinks to the rest, or goes. */
export async function trimOwnDrafts(ctx: Context, issued: Invoice): Promise<void> {
  for (const booking of await getRowsUnchecked(ctx, bookings, { id: bookingsOf(issued) })) {
    const { restCents, draftCents } = await readBilling(ctx, booking);
    for (const draft of await loadDrafts(ctx, booking))
      if (draftCents > restCents && (await isUntouched(ctx, invoices, draft)))
        await addToDrafts(ctx, booking, [draft], restCents - draftCents);
  }
}

/** Drafts the corrective that takes off what was invoiced beyond the fee. */
export async function correctExcess(ctx: Context, booking: Booking): Promise<Booking> {
  const { invoices: billed, excessCents } = await readBilling(ctx, booking);
  const original = billed.findLast(({ status }) => status !== 'draft');
  if (!original || excessCents === 0) throw conflict('nothing_to_correct');
  const t = translator(ctx.locale);
  const reason =
    booking.status === 'cancelled' ? t('bookings.drafts.calledOff') : t('bookings.drafts.lowerFee');
  const { id } = await runAction(ctx, invoices, original.id, 'correct', { reason });
  const line = original.lines.find((each) => bookingOfLine(original, each) === booking.id);
  const unitPriceCents = Math.min(excessCents, baseFor(original, booking.id));
  await update(ctx, invoices, id, { lines: [{ ...line, quantity: -1, discountRate: 0, unitPriceCents }] });
  return booking;
}
