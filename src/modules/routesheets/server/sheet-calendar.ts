import type ICAL from 'ical.js';
import { addDays, HOUR_MS } from '@platform/domain/dates';
import { localePrefix } from '@platform/domain/locales';
import { recordPath } from '@platform/domain/resource';
import type { Context } from '@platform/server/context';
import { presentOne } from '@platform/server/crud/read-records';
import type { Attachment } from '@platform/server/files/files';
import { readerOf } from '@platform/server/settings/settings';
import { dayOfStop, instantOf } from '../domain/schedule';
import { routesheets } from '../resource';
import { isCalledOff } from './called-off';
import type { Sheet } from './prepare-sheet';

/** ical.js escapes a line feed but not a carriage return, which some readers take for the end of the property. */
const withoutReturns = (text: string): string => text.replace(/\r\n?/g, '\n');

/**
 * One event from the first stop to an hour after the last, with the schedule as its description.
 * Its UID is the sheet's, so a newer file replaces the event and leaves no stale stop behind.
 */
export async function sheetCalendar(ctx: Context, row: Sheet): Promise<Attachment> {
  const { Component, Time } = (await import('ical.js')).default;
  const sheet = await presentOne(ctx, routesheets, row);
  const { t, timeZone } = await readerOf(ctx);
  const date = sheet.date ?? '';
  const utc = (time: number): ICAL.Time => Time.fromJSDate(new Date(time), true);
  const times = sheet.stops.map((stop) => instantOf(dayOfStop(date, stop), stop.time, timeZone).getTime());
  const schedule = sheet.stops.map(({ time, activity, place }) =>
    [time, activity, place].filter(Boolean).join(' · '),
  );
  const isOff = await isCalledOff(ctx, sheet);
  const properties = {
    uid: `routesheet-${sheet.id}@${new URL(ctx.config.publicUrl).hostname}`,
    dtstamp: utc(ctx.now.getTime()),
    // A calendar ignores a cancellation that is no newer than the event that it holds.
    sequence: (sheet.revision ?? 0) + Number(isOff),
    status: isOff ? 'CANCELLED' : sheet.status === 'published' ? 'CONFIRMED' : 'TENTATIVE',
    dtstart: times.length > 0 ? utc(Math.min(...times)) : Time.fromDateString(date),
    dtend: times.length > 0 ? utc(Math.max(...times) + HOUR_MS) : Time.fromDateString(addDays(date, 1)),
    summary: sheet.title ?? '',
    location: [sheet.labels?.venueId, sheet.address].filter(Boolean).join(', '),
    description: [schedule.join('\n'), sheet.hotel, sheet.phones, sheet.notes].filter(Boolean).join('\n\n'),
    url: ctx.config.publicUrl + localePrefix(ctx.locale) + recordPath(routesheets, sheet.id),
  };

  const event = new Component('vevent');
  for (const [name, value] of Object.entries(properties)) {
    if (value !== '')
      event.addPropertyWithValue(name, typeof value === 'string' ? withoutReturns(value) : value);
  }
  const calendar = new Component('vcalendar');
  calendar.addPropertyWithValue('version', '2.0');
  calendar.addPropertyWithValue('prodid', '-//Tramoia//Route sheet//EN');
  calendar.addSubcomponent(event);
  return {
    name: `${t('routesheets.one')} ${sheet.title} ${date}.ics`,
    mediaType: 'text/calendar; charset=utf-8',
    content: Buffer.from(`${calendar.toString()}\r\n`),
  };
}
