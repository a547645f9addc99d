import type { Booking } from '@modules/bookings';
import { contracts, coversDay } from '@modules/contracts';
import { invoices, ISSUED } from '@modules/invoices';
import { routesheets } from '@modules/routesheets';
import { recordPath, type Warning } from '@platform/domain/resource';
import { isGranted } from '@platform/domain/roles';
import type { Context } from '@platform/server/context';
import { getRows } from '@platform/server/crud/get-rows';

/** Editing a booking never rewrites its documents, which may be signed or sent: the office is told instead. */
async function outdatedDocuments(
  ctx: Context,
  { id, date, lineup, producerId, chargeCents }: Booking,
): Promise<Warning[]> {
  const warnings: Warning[] = [];
  for (const contract of await getRows(ctx, contracts, { bookingId: id })) {
    const about = { params: { name: contract.label }, path: recordPath(contracts, contract.id) };
    if (!lineup.some(({ userId }) => userId === contract.professionalId))
      warnings.push({ code: 'contract_outside_lineup', ...about });
    else if (!coversDay(contract, date)) warnings.push({ code: 'contract_misses_date', ...about });
  }
  const sheets = await getRows(ctx, routesheets, { bookingId: id });
  const stale = sheets.find((sheet) => sheet.date !== date);
  if (stale) warnings.push({ code: 'sheet_misses_date', path: recordPath(routesheets, stale.id) });
  const ofTheDay = sheets.filter((sheet) => sheet.date === date);
  const judged = ofTheDay.length > 0 ? ofTheDay : sheets;
  const [first] = judged;
  const crew = judged.flatMap((sheet) => sheet.crew.map(({ userId }) => userId));
  if (first && lineup.some(({ userId }) => !crew.includes(userId)))
    warnings.push({ code: 'sheet_lacks_people', path: recordPath(routesheets, first.id) });
  // Several invoices split the charge in a way that only the office knows.
  const [invoice, ...others] = await getRows(ctx, invoices, { bookingId: id, status: ['draft', ...ISSUED] });
  if (invoice?.status === 'draft' && others.length === 0) {
    const agrees =
      invoice.producerId === producerId &&
      invoice.taxBaseCents === chargeCents &&
      (invoice.serviceDate ?? date) === date;
    if (!agrees) warnings.push({ code: 'invoice_differs', path: recordPath(invoices, invoice.id) });
  }
  return warnings;
}

export async function bookingWarnings(ctx: Context, booking: Booking): Promise<Warning[]> {
  return booking.status !== 'cancelled' && isGranted(ctx.actor.role) ? outdatedDocuments(ctx, booking) : [];
}
