import { sql } from 'kysely';
import { bookings, calendarDayOf } from '@modules/bookings';
import { ownJobs } from '@modules/bookings/server';
import { addDays, formatDay, HOUR_MS, instantOf } from '@platform/domain/dates';
import { localePrefix } from '@platform/domain/locales';
import { recordPath } from '@platform/domain/resource';
import type { Context } from '@platform/server/context';
import { getRows } from '@platform/server/crud/get-rows';
import { present } from '@platform/server/crud/read-records';
import { allOf } from '@platform/server/crud/scope';
import type { Attachment } from '@platform/server/files/files';
import { icalFile } from '@platform/server/ical';
import { readerOf, today } from '@platform/server/settings/settings';

const DAYS_BACK = 90;
/** A booking has no end time. */
const SHOWN_LENGTH_MS = 2 * HOUR_MS;
const STATUSES = {
  requested: 'TENTATIVE',
  confirmed: 'CONFIRMED',
  done: 'CONFIRMED',
  cancelled: 'CANCELLED',
};

/** A member's own jobs, or every job for the office. It holds no fees or notes, as it ends up on other servers. */
export async function calendarFeed(ctx: Context): Promise<Attachment> {
  const { t, timeZone } = await readerOf(ctx);
  const recent = sql<boolean>`date >= ${addDays(await today(ctx), -DAYS_BACK)}`;
  const rows = await getRows(ctx, bookings, allOf([recent, await ownJobs(ctx)]));
  const events = (await present(ctx, bookings, rows)).map(
    ({ id, version, date, startTime, status, place, labels }) => {
      const start = startTime && instantOf(calendarDayOf(date, startTime), startTime, timeZone);
      return {
        uid: `booking-${id}@${new URL(ctx.config.publicUrl).hostname}`,
        dtstamp: ctx.now,
        sequence: version,
        status: STATUSES[status],
        dtstart: start || { day: date },
        dtend: start ? new Date(start.getTime() + SHOWN_LENGTH_MS) : { day: addDays(date, 1) },
        summary: `${labels?.projectId} · ${formatDay(date)}`,
        location: labels?.venueId ?? place ?? '',
        url: ctx.config.publicUrl + localePrefix(ctx.locale) + recordPath(bookings, id),
      };
    },
  );
  return icalFile(t('bookings.title'), events);
}
