import { bookings, type Booking, type BookingChange } from '@modules/bookings';
import {
  bookingCancelled,
  bookingChanged,
  bookingConfirmed,
  bookingDueChanged,
  checkConfirmable,
} from '@modules/bookings/server';
import { contracts } from '@modules/contracts';
import { contractAnnulled, placesWithoutContract, type Contract } from '@modules/contracts/server';
import { invoices } from '@modules/invoices';
import { invoiceIssued } from '@modules/invoices/server';
import { routesheets } from '@modules/routesheets';
import { conflict } from '@platform/domain/errors';
import type { Context } from '@platform/server/context';
import { extendBehaviour } from '@platform/server/crud/behaviour';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { readHistory } from '@platform/server/crud/read-history';
import { on } from '@platform/server/events';
import { contextOf, forAccounts, ID_PARAMS, type Api } from '@platform/server/http/api';
import type { ServerModule } from '@platform/server/module';
import { BULK_INPUT, runStep } from './bulk-steps';
import { draftMissing } from './drafts';
import { followContracts, handOverStandingContracts } from './follow-contracts';
import {
  correctExcess,
  dropFromJointDrafts,
  followFee,
  followInvoices,
  trimOwnDrafts,
} from './follow-invoices';
import { BOARD_QUERY, readBoard } from './read-board';
import { readProgress } from './read-progress';
import { rewordingFor } from './reword';
import { removeOutdatedDrafts, removeUntouchedDrafts } from './untouched-drafts';
import { bookingWarnings } from './warnings';

const wasJustEdited = async (ctx: Context, { id }: Booking): Promise<boolean> =>
  (await readHistory(ctx, bookings, id))[0]?.action === 'update';

const behaviour = extendBehaviour(bookings, {
  warnings: bookingWarnings,
  actions: {
    async redraft(ctx, booking) {
      // Someone who has left since they were hired must not stop the rest of the charge from being invoiced.
      await checkConfirmable(ctx, booking, await placesWithoutContract(ctx, booking));
      await removeOutdatedDrafts(ctx, booking);
      // An edit drafts what it needs by itself, but a script may follow each one with this action.
      if ((await draftMissing(ctx, booking)) === 0 && !(await wasJustEdited(ctx, booking)))
        throw conflict('nothing_to_draft');
      return booking;
    },
    'correct-excess': correctExcess,
  },
});

async function followChange(ctx: Context, change: BookingChange): Promise<void> {
  const reword = await rewordingFor(ctx, change);
  await followContracts(ctx, change, reword);
  await followInvoices(ctx, change, reword);
}

async function followCancellation(ctx: Context, booking: Booking): Promise<void> {
  await handOverStandingContracts(ctx, booking);
  await removeUntouchedDrafts(ctx, booking, [contracts, routesheets, invoices]);
  await dropFromJointDrafts(ctx, booking);
  if (booking.dueCents) await followFee(ctx, { before: { ...booking, dueCents: 0 }, after: booking });
}

async function replaceContract(ctx: Context, { bookingId }: Contract): Promise<void> {
  for (const booking of await getRowsUnchecked(ctx, bookings, {
    id: bookingId,
    status: ['confirmed', 'done'],
  }))
    await draftMissing(ctx, booking, [contracts]);
}

function routes(api: Api): void {
  api.get(
    '/api/bookings/board',
    forAccounts(bookings.name, "A week's jobs, each with its next step", { querystring: BOARD_QUERY }),
    (request) => readBoard(contextOf(request), request.query),
  );
  api.post(
    '/api/bookings/steps',
    forAccounts(bookings.name, 'Do one step for many jobs', { body: BULK_INPUT }),
    (request) => runStep(contextOf(request), request.body),
  );
  api.get(
    '/api/bookings/:id/checklist',
    forAccounts(bookings.name, "How far a booking has got, and where the reader's pay stands", {
      params: ID_PARAMS,
    }),
    (request) => readProgress(contextOf(request), request.params.id),
  );
}

export default {
  behaviours: [behaviour],
  routes,
  listeners: [
    on(bookingConfirmed, draftMissing),
    on(bookingChanged, followChange),
    on(bookingCancelled, followCancellation),
    on(bookingDueChanged, followFee),
    on(contractAnnulled, replaceContract),
    on(invoiceIssued, trimOwnDrafts),
  ],
} satisfies ServerModule;
