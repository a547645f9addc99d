import { sql } from 'kysely';
import { z } from 'zod';
import { bookings, byStart } from '@modules/bookings';
import { readBillings } from '@modules/settlements/server';
import { addDays, daysBetween, type Day } from '@platform/domain/dates';
import { forbidden } from '@platform/domain/errors';
import { weekdayOf } from '@platform/domain/months';
import type { Warning } from '@platform/domain/resource';
import { isGranted } from '@platform/domain/roles';
import { daySchema } from '@platform/domain/validation/schemas';
import type { Context } from '@platform/server/context';
import { getRows } from '@platform/server/crud/get-rows';
import { present } from '@platform/server/crud/read-records';
import { inBatches } from '@platform/server/crud/storage';
import { today } from '@platform/server/settings/settings';
import { eventLoopYielder } from '@platform/server/yield-to-event-loop';
import { isStepLate, isStepMoot, type Board, type BoardRow } from '../domain/board';
import { checklistOf, type Facts } from '../domain/checklist';
import { readFacts } from './read-progress';
import { readPaperWarnings } from './warnings';

const LATE_REQUEST_DAYS = 7;
const LATE_LOOKS_BACK_DAYS = 120;
const MAX_JOBS = 1_000;
const JOBS_AT_A_TIME = 50;

export const BOARD_QUERY = z.strictObject({
  week: daySchema.optional(),
  late: z.stringbool().default(false),
});

function rowFor(booking: BoardRow['booking'], facts: Facts, warnings: Warning[], day: Day): BoardRow {
  if (booking.status === 'requested')
    return {
      booking,
      done: 0,
      total: 0,
      warnings: 0,
      isLate: daysBetween(day, booking.date) <= LATE_REQUEST_DAYS,
    };
  const steps = checklistOf(facts).filter(
    (step) => step.state === 'done' || (step.state === 'pending' && !isStepMoot(step, booking.date, day)),
  );
  const pending = steps.filter(({ state }) => state === 'pending');
  const late = pending.find((step) => isStepLate(step, booking.date, day));
  return {
    booking,
    step: late ?? pending[0],
    done: steps.length - pending.length,
    total: steps.length,
    isLate: Boolean(late),
    warnings: warnings.length,
  };
}

/** The jobs of a week from Monday or, with `late`, those of any recent week that are behind. */
export async function readBoard(ctx: Context, { week, late }: z.output<typeof BOARD_QUERY>): Promise<Board> {
  if (!isGranted(ctx.actor.role)) throw forbidden();
  const day = await today(ctx);
  const monday = addDays(week ?? day, -weekdayOf(week ?? day));
  const [from, to] = late
    ? [addDays(day, -LATE_LOOKS_BACK_DAYS), addDays(day, LATE_REQUEST_DAYS)]
    : [monday, addDays(monday, 6)];
  const all = await getRows(
    ctx,
    bookings,
    sql<boolean>`date between ${from} and ${to} and (status <> 'cancelled' or "dueCents" > 0)`,
  );
  const rows: BoardRow[] = [];
  const yieldToEventLoop = eventLoopYielder();
  for (const batch of inBatches(all.sort(byStart).slice(-MAX_JOBS), JOBS_AT_A_TIME)) {
    const jobs = await present(ctx, bookings, batch);
    const billingOf = await readBillings(ctx, jobs);
    const factsOf = await readFacts(ctx, jobs, billingOf);
    const warningsOf = await readPaperWarnings(ctx, jobs, billingOf);
    rows.push(...jobs.map((job) => rowFor(job, factsOf(job), warningsOf(job), day)));
    await yieldToEventLoop();
  }
  return { from, to, rows: rows.filter(({ isLate }) => isLate || !late), omitted: all.length - rows.length };
}
