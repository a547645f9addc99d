/** Where a booking's papers disagree with it, because they are signed or issued or were made by hand. */
import { bookings, feeOf, type Booking } from '@modules/bookings';
import { contracts, coversDay, STANDING_TYPES } from '@modules/contracts';
import type { Contract } from '@modules/contracts/server';
import { bookingsOf, invoices, type Billing } from '@modules/invoices';
import { routesheets } from '@modules/routesheets';
import { readBillings } from '@modules/settlements/server';
import { isOffered } from '@platform/domain/ability';
import { formatMoney, type Cents } from '@platform/domain/numbers';
import { actionPath, recordPath, type Row, type Warning } from '@platform/domain/resource';
import { isGranted } from '@platform/domain/roles';
import type { Context } from '@platform/server/context';
import { getRows } from '@platform/server/crud/get-rows';

function contractProblem(contract: Contract, { lineup, date, status }: Booking): string | undefined {
  const place = lineup.find(({ userId }) => userId === contract.professionalId);
  const isStanding = STANDING_TYPES.includes(contract.contractType);
  if (status === 'cancelled') return isStanding || contract.settled ? undefined : 'contract_of_cancelled_job';
  if (!place) return 'contract_outside_lineup';
  if (!coversDay(contract, date)) return 'contract_misses_date';
  return place.contractType === contract.contractType ? undefined : 'contract_other_type';
}

function aboutContracts(booking: Booking, hired: Contract[]): Warning[] {
  return hired.flatMap((contract) => {
    const code = contractProblem(contract, booking);
    return code
      ? { code, params: { name: contract.label }, path: actionPath(contracts, contract.id, 'annul') }
      : [];
  });
}

function aboutSheets({ date, lineup }: Booking, sheets: Row<typeof routesheets>[]): Warning[] {
  const stale = sheets.find((sheet) => sheet.date !== date);
  const ofTheDay = sheets.filter((sheet) => sheet.date === date);
  const judged = ofTheDay.length > 0 ? ofTheDay : sheets;
  const [first] = judged;
  const crew = judged.flatMap((sheet) => sheet.crew.map(({ userId }) => userId));
  const lacksPeople = first && lineup.some(({ userId }) => !crew.includes(userId));
  return [
    ...(stale ? [{ code: 'sheet_misses_date', path: recordPath(routesheets, stale.id) }] : []),
    ...(lacksPeople ? [{ code: 'sheet_lacks_people', path: recordPath(routesheets, first.id) }] : []),
  ];
}

function aboutInvoices(ctx: Context, booking: Booking, billing: Billing): Warning[] {
  const { invoices: billed, feeCents, draftCents, invoicedCents, excessCents, correctiveId } = billing;
  const remedy = (verb: string): string | undefined =>
    isOffered(ctx.actor.ability, verb, bookings, booking)
      ? actionPath(bookings, booking.id, verb)
      : undefined;
  const money = (cents: Cents): Warning['params'] => ({ amount: formatMoney(cents, ctx.locale) });
  const warnings: Warning[] = [];
  if (excessCents > 0) {
    const path = correctiveId ? recordPath(invoices, correctiveId) : remedy('correct-excess');
    warnings.push({ code: 'invoiced_too_much', params: money(excessCents), path });
  }
  if (feeOf(booking) === null && invoicedCents > 0)
    warnings.push({ code: 'due_not_stated', params: money(invoicedCents), path: remedy('set-due') });
  if (booking.status === 'cancelled') return warnings;

  for (const invoice of billed) {
    const isForOneDate = bookingsOf(invoice).length === 1;
    const isOtherJob =
      invoice.producerId !== booking.producerId ||
      (isForOneDate && (invoice.serviceDate ?? booking.date) !== booking.date);
    // Several invoices split the fee in a way that only the office knows.
    if (invoice.status === 'draft' && (isOtherJob || (billed.length === 1 && draftCents !== feeCents)))
      warnings.push({ code: 'invoice_differs', path: recordPath(invoices, invoice.id) });
    else if (isOtherJob)
      warnings.push({
        code: 'issued_invoice_differs',
        params: { name: invoice.label },
        path: actionPath(invoices, invoice.id, 'correct'),
      });
  }
  return warnings;
}

/** Returns the warnings of any of these bookings. */
export async function readPaperWarnings(
  ctx: Context,
  all: Booking[],
  billingOf: (booking: Booking) => Billing,
): Promise<(booking: Booking) => Warning[]> {
  const bookingId = all.map(({ id }) => id);
  const hired = await getRows(ctx, contracts, { bookingId, status: ['draft', 'signed'] });
  const sheets = await getRows(ctx, routesheets, { bookingId });
  return (booking) => {
    const isOwn = (paper: { bookingId: number | null }): boolean => paper.bookingId === booking.id;
    return [
      ...aboutContracts(booking, hired.filter(isOwn)),
      ...(booking.status === 'cancelled' ? [] : aboutSheets(booking, sheets.filter(isOwn))),
      ...aboutInvoices(ctx, booking, billingOf(booking)),
    ];
  };
}

export async function bookingWarnings(ctx: Context, booking: Booking): Promise<Warning[]> {
  if (!isGranted(ctx.actor.role)) return [];
  const warningsOf = await readPaperWarnings(ctx, [booking], await readBillings(ctx, [booking]));
  return warningsOf(booking);
}
