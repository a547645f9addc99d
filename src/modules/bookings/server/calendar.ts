import { sql } from 'kysely';
import { z } from 'zod';
import type { Calendar } from '@modules/paperwork/domain/progress';
import { firstDayOf, lastDayOf, MONTH_PATTERN, monthOf, type Month } from '@platform/domain/months';
import { bookings } from '../resource';
import type { Context } from '@platform/server/context';
import { getRows } from '@platform/server/crud/get-rows';
import { present } from '@platform/server/crud/read-records';
import { contextOf, ID_PARAMS, type Api } from '@platform/server/http/api';
import { today } from '@platform/server/settings/settings';
import { readProgress } from '@modules/paperwork/server/read-progress';

const CALENDAR_QUERY = z.strictObject({ month: z.string().regex(MONTH_PATTERN, 'invalid_date').optional() });

async function readCalendar(ctx: Context, asked?: Month): Promise<Calendar> {
  const day = await today(ctx);
  const month = asked ?? monthOf(day);
  const rows = await getRows(
    ctx,
    bookings,
    sql<boolean>`date between ${firstDayOf(month)} and ${lastDayOf(month)}`,
  );
  const moment = ({ date, startTime }: (typeof rows)[number]): number =>
    Date.parse(`${date}T${startTime ?? '00:00'}Z`);
  return {
    month,
    today: day,
    bookings: await present(
      ctx,
      bookings,
      rows.sort((a, b) => moment(a) - moment(b)),
    ),
  };
}

export function bookingRoutes(api: Api): void {
  const config = { access: 'account' } as const;
  const tags = [bookings.name];
  api.get(
    '/api/bookings/calendar',
    {
      config,
      schema: {
        tags,
        summary: "A month's bookings; without one, the present month's",
        querystring: CALENDAR_QUERY,
      },
    },
    (request) => readCalendar(contextOf(request), request.query.month),
  );
  api.get(
    '/api/bookings/:id/checklist',
    {
      config,
      schema: {
        tags,
        summary: "How far a booking has got, and where the reader's pay stands",
        params: ID_PARAMS,
      },
    },
    (request) => readProgress(contextOf(request), request.params.id),
  );
}
