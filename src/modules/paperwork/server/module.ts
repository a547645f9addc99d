import { bookings } from '@modules/bookings';
import { bookingCancelled, bookingConfirmed, checkConfirmable } from '@modules/bookings/server';
import { placesWithoutContract } from '@modules/contracts/server';
import { conflict } from '@platform/domain/errors';
import { extendBehaviour } from '@platform/server/crud/behaviour';
import { on } from '@platform/server/events';
import { contextOf, ID_PARAMS, type Api } from '@platform/server/http/api';
import type { ServerModule } from '@platform/server/module';
import { draftMissing } from './drafts';
import { readProgress } from './read-progress';
import { removeUntouchedDrafts } from './untouched-drafts';
import { bookingWarnings } from './warnings';

const behaviour = extendBehaviour(bookings, {
  warnings: bookingWarnings,
  actions: {
    async redraft(ctx, booking) {
      // Someone who has left since they were hired must not stop the rest of the charge from being invoiced.
      await checkConfirmable(ctx, booking, await placesWithoutContract(ctx, booking));
      if ((await draftMissing(ctx, booking)) === 0) throw conflict('nothing_to_draft');
      return booking;
    },
  },
});

function routes(api: Api): void {
  api.get(
    '/api/bookings/:id/checklist',
    {
      config: { access: 'account' },
      schema: {
        tags: [bookings.name],
        summary: "How far a booking has got, and where the reader's pay stands",
        params: ID_PARAMS,
      },
    },
    (request) => readProgress(contextOf(request), request.params.id),
  );
}

export default {
  behaviours: [behaviour],
  routes,
  listeners: [on(bookingConfirmed, draftMissing), on(bookingCancelled, removeUntouchedDrafts)],
} satisfies ServerModule;
