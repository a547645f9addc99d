import { sql } from 'kysely';
import { z } from 'zod';
import { firstDayOf, lastDayOf, MONTH_PATTERN, monthOf, type Month } from '@platform/domain/months';
import type { Context } from '@platform/server/context';
import { getRows } from '@platform/server/crud/get-rows';
import { present } from '@platform/server/crud/read-records';
import { emit } from '@platform/server/events';
import { contextOf, forAccounts, type Api } from '@platform/server/http/api';
import { today } from '@platform/server/settings/settings';
import type { Calendar } from '../domain/calendar';
import { byStart } from '../domain/working-day';
import { bookings } from '../resource';
import { holdsRequested } from './events';

const CALENDAR_QUERY = z.strictObject({ month: z.string().regex(MONTH_PATTERN, 'invalid_date').optional() });

async function readCalendar(ctx: Context, asked?: Month): Promise<Calendar> {
  const day = await today(ctx);
  const month = asked ?? monthOf(day);
  const rows = await getRows(
    ctx,
    bookings,
    sql<boolean>`date between ${firstDayOf(month)} and ${lastDayOf(month)}`,
  );
  const holds = await emit(ctx, holdsRequested, { from: firstDayOf(month), to: lastDayOf(month) });
  return {
    month,
    today: day,
    holds: holds.flat(),
    bookings: await present(ctx, bookings, rows.sort(byStart)),
  };
}

export function calendarRoute(api: Api): void {
  api.get(
    '/api/bookings/calendar',
    forAccounts(bookings.name, "A month's bookings; without one, the present month's", {
      querystring: CALENDAR_QUERY,
    }),
    (request) => readCalendar(contextOf(request), request.query.month),
  );
}
