import { bookings } from '@modules/bookings';
import { moneyStandings } from '@modules/paperwork/server';
import { payrolls } from '@modules/payrolls';
import type { Day } from '@platform/domain/dates';
import type { Context } from '@platform/server/context';
import { listRecords } from '@platform/server/crud/read-records';
import type { Homepage } from '../domain/homepage';
import { readFigure } from './figures';

const BOOKINGS_CHECKED = 200;
const PAID_SHOWN_UP_TO = 4;

/** Every recent booking that is still to be paid, then the latest paid ones if there is room. */
export async function readOwnMoney(ctx: Context, day: Day): Promise<Homepage['money']> {
  const played = {
    'lineup.userId': String(ctx.actor.id),
    status: ['confirmed', 'done', 'cancelled'],
    date_lte: day,
  };
  const { records, total } = await listRecords(ctx, bookings, {
    ...played,
    _sort: 'date',
    _order: 'desc',
    _end: String(BOOKINGS_CHECKED),
  });
  const standings = await moneyStandings(ctx, records);
  const open = standings.filter(({ stage }) => stage !== 'paid');
  const paid = standings.filter(({ stage }) => stage === 'paid');
  const net = { resource: payrolls, sums: 'netCents' };
  return {
    figures: [
      await readFigure(ctx, { ...net, name: 'owedToMe', filters: { status: 'approved' } }),
      await readFigure(ctx, {
        ...net,
        name: 'paidToMe',
        filters: { status: 'paid', date_gte: `${day.slice(0, 4)}-01-01` },
      }),
    ],
    bookings: [...open, ...paid.slice(0, Math.max(0, PAID_SHOWN_UP_TO - open.length))],
    older: total - records.length,
  };
}
