import { sql } from 'kysely';
import { coversDay } from '@modules/contracts/domain/coverage';
import { ISSUED } from '@modules/invoices/domain/balance';
import { recordPath, type Labelled, type Warning } from '@platform/domain/resource';
import { contracts } from '@modules/contracts/resource';
import { invoices } from '@modules/invoices/resource';
import { routesheets } from '@modules/routesheets/resource';
import { bookings } from '@modules/bookings/resource';
import { isGranted } from '@platform/domain/roles';
import type { Context } from '@platform/server/context';
import { getRows } from '@platform/server/crud/get-rows';
import { present } from '@platform/server/crud/read-records';
import type { Booking } from '@modules/bookings/server/prepare-booking';

/** Other bookings of that day with the same project or any of the same people. Two shows a day are possible, so it only warns. */
async function doubleBookings(ctx: Context, { id, date, projectId, lineup }: Booking): Promise<Warning[]> {
  const sameDay = await getRows(
    ctx,
    bookings,
    sql<boolean>`date = ${date} and id <> ${id} and status <> 'cancelled'`,
  );
  return (await present(ctx, bookings, sameDay)).flatMap((other): Warning[] => {
    const path = recordPath(bookings, other.id);
    if (other.projectId === projectId)
      return [{ code: 'project_double_booked', params: { name: other.label }, path }];
    const people = other.lineup
      .filter(({ userId }) => lineup.some((place) => place.userId === userId))
      .map((place) => (place as Labelled).labels?.userId)
      .join(', ');
    return people ? [{ code: 'people_double_booked', params: { name: other.label, people }, path }] : [];
  });
}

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
  if (booking.status === 'cancelled') return [];
  const outdated = isGranted(ctx.actor.role) ? await outdatedDocuments(ctx, booking) : [];
  return [...(await doubleBookings(ctx, booking)), ...outdated];
}
