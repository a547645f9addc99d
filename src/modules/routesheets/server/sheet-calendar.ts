import { hasCancelledBooking } from '@modules/bookings/server';
import { addDays, HOUR_MS, instantOf } from '@platform/domain/dates';
import { localePrefix } from '@platform/domain/locales';
import { recordPath } from '@platform/domain/resource';
import type { Context } from '@platform/server/context';
import { presentOne } from '@platform/server/crud/read-records';
import type { Attachment } from '@platform/server/files/files';
import { icalFile } from '@platform/server/ical';
import { readerOf } from '@platform/server/settings/settings';
import { dayOfStop, scheduleLines } from '../domain/schedule';
import { routesheets } from '../resource';
import type { Sheet } from './prepare-sheet';

/**
 * One event from the first stop to an hour after the last, with the schedule as its description.
 * Its UID is the sheet's, so a newer file replaces the event and leaves no stale stop behind.
 */
export async function sheetCalendar(ctx: Context, row: Sheet): Promise<Attachment> {
  const sheet = await presentOne(ctx, routesheets, row);
  const { t, timeZone } = await readerOf(ctx);
  const date = sheet.date ?? '';

  const times = sheet.stops.map((stop) => instantOf(dayOfStop(date, stop), stop.time, timeZone).getTime());
  const schedule = scheduleLines(sheet.stops);
  const isOff = await hasCancelledBooking(ctx, sheet);
  const properties = {
    uid: `routesheet-${sheet.id}@${new URL(ctx.config.publicUrl).hostname}`,
    dtstamp: ctx.now,
    // A calendar ignores a cancellation that is no newer than the event that it holds.
    sequence: (sheet.revision ?? 0) + Number(isOff),
    status: isOff ? 'CANCELLED' : sheet.status === 'published' ? 'CONFIRMED' : 'TENTATIVE',
    dtstart: times.length > 0 ? new Date(Math.min(...times)) : { day: date },
    dtend: times.length > 0 ? new Date(Math.max(...times) + HOUR_MS) : { day: addDays(date, 1) },
    summary: sheet.title ?? '',
    location: [sheet.labels?.venueId, sheet.address].filter(Boolean).join(', '),
    description: [schedule.join('\n'), sheet.hotel, sheet.phones, sheet.notes].filter(Boolean).join('\n\n'),
    url: ctx.config.publicUrl + localePrefix(ctx.locale) + recordPath(routesheets, sheet.id),
  };

  return icalFile(`${t('routesheets.one')} ${sheet.title} ${date}`, [properties]);
}
