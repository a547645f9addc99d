import { sql } from 'kysely';
import { ownRowsAs } from '@modules/accounts/server';
import { bookings, type Booking } from '@modules/bookings';
import {
  bookingCancelled,
  bookingChanged,
  hasCancelledBooking,
  ownJobsRequested,
} from '@modules/bookings/server';
import { userAnonymised } from '@modules/users/server';
import { formatDay } from '@platform/domain/dates';
import { conflict } from '@platform/domain/errors';
import { recordPath, type Warning } from '@platform/domain/resource';
import type { Context } from '@platform/server/context';
import { defineBehaviour } from '@platform/server/crud/behaviour';
import { getRow, getRows, getRowsUnchecked } from '@platform/server/crud/get-rows';
import { alongPath, isOneOf } from '@platform/server/crud/scope';
import { authorise, deleteRecord, updateRecord } from '@platform/server/crud/write-records';
import { changeRow } from '@platform/server/crud/write-rows';
import { on } from '@platform/server/events';
import type { ServerModule } from '@platform/server/module';
import { today } from '@platform/server/settings/settings';
import { routesheets } from '../resource';
import { awaitingConfirmation, awaitingPublication, confirmSheet, withConfirmations } from './confirmations';
import { followBooking } from './follow-booking';
import { checkPublishable, nextRelease, prepareSheet, refuseIfCancelled, type Sheet } from './prepare-sheet';
import { sharedSheet } from './shared-sheet';
import { sheetCalendar } from './sheet-calendar';
import { announceRelease, announceWithdrawal } from './sheet-notices';
import { sheetPdf } from './sheet-pdf';

async function publish(ctx: Context, draft: Sheet): Promise<Sheet> {
  checkPublishable(draft);
  await refuseIfCancelled(ctx, draft);
  const sheet = await changeRow(
    ctx,
    routesheets,
    draft,
    { status: 'published', ...nextRelease(ctx, draft) },
    'publish',
  );
  await announceRelease(ctx, sheet);
  return sheet;
}

async function withdraw(ctx: Context, sheet: Sheet): Promise<Sheet> {
  announceWithdrawal(ctx, sheet);
  return changeRow(ctx, routesheets, sheet, { status: 'draft' }, 'withdraw');
}

async function disagreements(ctx: Context, sheet: Sheet): Promise<Warning[]> {
  const [booking] = await getRows(ctx, bookings, { id: sheet.bookingId });
  const path = booking && recordPath(bookings, booking.id);
  if (await hasCancelledBooking(ctx, sheet)) return [{ code: 'sheet_booking_cancelled', path }];
  return !booking || booking.date === sheet.date
    ? []
    : [{ code: 'sheet_booking_moved', params: { date: formatDay(booking.date) }, path }];
}

/** A sheet may carry people who are not in the line-up, such as a driver, and they would turn up too. */
async function notifyRestOfCrew(ctx: Context, { id, date, lineup }: Booking): Promise<void> {
  if (date < (await today(ctx))) return;
  for (const sheet of await getRowsUnchecked(ctx, routesheets, { bookingId: id, status: 'published' })) {
    const others = sheet.crew.filter(({ userId }) => !lineup.some((place) => place.userId === userId));
    announceWithdrawal(ctx, sheet, others);
  }
}

const behaviour = defineBehaviour(routesheets, {
  prepare: prepareSheet,
  present: withConfirmations,
  warnings: disagreements,
  views: {
    toConfirm: (ctx) => awaitingConfirmation(ctx, ctx.actor.id),
    unconfirmed: (ctx) => awaitingConfirmation(ctx),
    unpublished: awaitingPublication,
  },

  async update(ctx, id, input) {
    const before = await getRow(ctx, routesheets, id);
    const sheet = await updateRecord(ctx, routesheets, id, input);
    if (sheet.revision === before.revision) return sheet;
    const dropped = before.crew.filter(({ userId }) => !sheet.crew.some((kept) => kept.userId === userId));
    // Putting a past job's record right calls nobody.
    const day = await today(ctx);
    if ([before, sheet].every(({ date }) => date && date < day)) return sheet;
    await announceRelease(ctx, sheet, before);
    announceWithdrawal(ctx, before, dropped);
    return sheet;
  },

  async remove(ctx, id) {
    const sheet = await getRow(ctx, routesheets, id);
    authorise(ctx, 'delete', routesheets, sheet);
    if (sheet.status === 'published') throw conflict('sheet_published');
    await deleteRecord(ctx, routesheets, id);
  },

  actions: { publish, confirm: confirmSheet, withdraw },
  downloads: { pdf: sheetPdf, calendar: sheetCalendar },
});

export default {
  behaviours: [behaviour],
  listeners: [
    on(bookingCancelled, notifyRestOfCrew),
    on(bookingChanged, followBooking),
    on(ownJobsRequested, async ({ actor }) =>
      alongPath(bookings, 'routesheets.crew.userId', (column) => isOneOf(column, [actor.id])),
    ),
    sharedSheet,
    // Not as a change of the sheet, which would be a new revision for the rest of the crew to confirm.
    on(userAnonymised, ({ db }, { id }) =>
      sql`update routesheets_crew set phone = null where "userId" = ${id}`.execute(db),
    ),
    ownRowsAs('confirmations', {
      table: 'routesheet_confirmations',
      columns: ['routesheetId', 'revision', 'confirmedAt'],
    }),
  ],
} satisfies ServerModule;
