import { sql } from 'kysely';
import { z } from 'zod';
import type { Booking } from '@modules/bookings';
import { bookingCancelled, bookingChanged } from '@modules/bookings/server';
import { contracts } from '@modules/contracts';
import { contractChanged, setRegisteredOn } from '@modules/contracts/server';
import { retentionEnded } from '@modules/users/server';
import { addDays, HOUR_MS } from '@platform/domain/dates';
import { invalid } from '@platform/domain/errors';
import type { Values } from '@platform/domain/fields';
import { inTransaction, type Context } from '@platform/server/context';
import { defineBehaviour } from '@platform/server/crud/behaviour';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { runAction } from '@platform/server/crud/operations';
import { presentOne } from '@platform/server/crud/read-records';
import { changeRow } from '@platform/server/crud/write-rows';
import { on } from '@platform/server/events';
import { contextOf, forAccounts, type Api } from '@platform/server/http/api';
import type { ServerModule } from '@platform/server/module';
import { today } from '@platform/server/settings/settings';
import { translator } from '@platform/server/texts';
import { asDone, asPending, isLateOn } from '../domain/due-movements';
import { filings } from '../resources/filings';
import { DONE_FIELDS, registrations, type Registration } from '../resources/registrations';
import { queueContracts, queueStoredContracts } from './follow-contracts';
import { forgetPerson } from './forget-person';
import { FILING_INPUT, loadSelection, makeFiling, SELECTION, withdrawFiling } from './make-filing';
import { askBeforeTheDay, askForDetails, describeLacking, loadPeopleOf } from './personal-data';

/** What is due within this many days counts among the office's tasks. */
const DUE_SOON_DAYS = 3;

async function complete(
  ctx: Context,
  row: Registration,
  { doneOn, ...details }: Values<typeof DONE_FIELDS>,
): Promise<Registration> {
  const day = await today(ctx);
  if (doneOn && doneOn > day) throw invalid({ doneOn: 'in_the_future' });
  if (row.kind === 'register') await setRegisteredOn(ctx, row.contractId, doneOn ?? day);
  const [annulled] = await getRowsUnchecked(ctx, registrations, { id: row.annulsId, kind: 'register' });
  const current = await getRowsUnchecked(ctx, registrations, {
    contractId: row.contractId,
    kind: 'register',
  });
  if (annulled && current.at(-1)?.id === annulled.id) await setRegisteredOn(ctx, row.contractId, null);
  return changeRow(ctx, registrations, row, { ...details, ...asDone(doneOn ?? day) }, 'complete');
}

const behaviour = defineBehaviour(registrations, {
  unsearchable: true,
  async present(ctx, records) {
    const day = await today(ctx);
    const people = await loadPeopleOf(
      ctx,
      records.filter(({ status, kind }) => status === 'pending' && kind !== 'annul'),
    );
    return records.map((row) => {
      const person = row.status === 'pending' && people.get(row.userId);
      return {
        ...row,
        isLate: isLateOn(row, day),
        lacks: (person && describeLacking(translator(ctx.locale), person)) || null,
      };
    });
  },
  views: {
    due: async (ctx) => sql`status = 'pending' and "dueOn" <= ${addDays(await today(ctx), DUE_SOON_DAYS)}`,
  },
  actions: {
    complete,
    async reopen(ctx, row) {
      if (row.kind === 'register') await setRegisteredOn(ctx, row.contractId, null);
      queueContracts(ctx, [{ id: row.contractId }]);
      return changeRow(ctx, registrations, row, asPending(row.dueOn), 'reopen');
    },
  },
});

function routes(api: Api): void {
  const tag = registrations.name;
  api.post(
    '/api/registrations/file',
    forAccounts(tag, 'Make a file of these movements', { body: FILING_INPUT }),
    async (request) =>
      presentOne(contextOf(request), filings, await makeFiling(contextOf(request), request.body)),
  );
  api.post(
    '/api/registrations/complete',
    forAccounts(tag, 'Mark many as done', { body: z.looseObject({ ids: SELECTION }) }),
    (request) =>
      inTransaction(contextOf(request), async (ctx) => {
        const { ids, ...input } = request.body;
        for (const { id } of await loadSelection(ctx, ids))
          await runAction(ctx, registrations, id, 'complete', input);
        return { count: ids.length };
      }),
  );
  api.post(
    '/api/registrations/ask',
    forAccounts(tag, 'Ask their people for what their records lack', {
      body: z.strictObject({ ids: SELECTION }),
    }),
    (request) =>
      inTransaction(contextOf(request), async (ctx) => {
        await askForDetails(ctx, await loadSelection(ctx, request.body.ids));
        return {};
      }),
  );
}

const followBooking = async (ctx: Context, { id }: Booking): Promise<void> =>
  queueContracts(ctx, await getRowsUnchecked(ctx, contracts, { bookingId: id }));

export default {
  behaviours: [
    behaviour,
    defineBehaviour(filings, {
      actions: { withdraw: withdrawFiling },
      warnings: async (_, { kind }) => (kind === 'bureau' ? [] : [{ code: 'filing_untried' }]),
    }),
  ],
  routes,
  catchUp: queueStoredContracts,
  jobs: [{ name: 'ask for missing details', everyMs: HOUR_MS, run: askBeforeTheDay }],
  listeners: [
    on(contractChanged, async (ctx, contract) => queueContracts(ctx, [contract])),
    on(bookingChanged, (ctx, { after }) => followBooking(ctx, after)),
    on(bookingCancelled, followBooking),
    on(retentionEnded, forgetPerson),
  ],
} satisfies ServerModule;
