import { calendarDayOf, lineupChanges, type BookingChange } from '@modules/bookings';
import { addDays, daysBetween, formatDay } from '@platform/domain/dates';
import type { Context } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { update } from '@platform/server/crud/operations';
import { translator } from '@platform/server/texts';
import { dayOfStop } from '../domain/schedule';
import { routesheets } from '../resource';
import type { Sheet } from './prepare-sheet';

function stopsAfter(ctx: Context, sheet: Sheet, { before, after }: BookingChange): Sheet['stops'] {
  const days = daysBetween(before.date, after.date);
  const stops = sheet.stops.map((stop) => ({ ...stop, day: stop.day && addDays(stop.day, days) }));
  const time = after.startTime;
  if (!time || time === before.startTime || sheet.date !== before.date) return stops;
  const show = stops.find(
    (stop) =>
      stop.time === before.startTime && dayOfStop(after.date, stop) === calendarDayOf(after.date, stop.time),
  );
  if (show) return stops.map((stop) => (stop === show ? { ...stop, time, day: null } : stop));
  return [
    ...stops,
    { time, activity: translator(ctx.locale)('bookings.drafts.show'), place: null, day: null },
  ];
}

/** Those who are on the sheet without being in the line-up, such as a driver, stay. */
function crewAfter({ crew }: Sheet, change: BookingChange): Sheet['crew'] {
  const { joined, left } = lineupChanges(change);
  return [
    ...crew.filter(({ userId }) => !left.includes(userId)),
    ...change.after.lineup
      .filter(({ userId }) => joined.includes(userId) && !crew.some((member) => member.userId === userId))
      .map(({ userId, jobCategory }) => ({ userId, duty: jobCategory, phone: null })),
  ];
}

/** A published sheet that changes becomes a new version, which the crew confirms again. */
export async function followBooking(ctx: Context, change: BookingChange): Promise<void> {
  const { before, after } = change;
  const isElsewhere = before.venueId !== after.venueId || (!after.venueId && before.place !== after.place);
  for (const sheet of await getRowsUnchecked(ctx, routesheets, { bookingId: after.id })) {
    await update(ctx, routesheets, sheet.id, {
      date: addDays(sheet.date ?? before.date, daysBetween(before.date, after.date)),
      title: sheet.title?.replaceAll(formatDay(before.date), formatDay(after.date)),
      stops: stopsAfter(ctx, sheet, change),
      crew: crewAfter(sheet, change),
      ...(isElsewhere && { venueId: after.venueId, address: after.venueId ? null : after.place }),
    });
  }
}
