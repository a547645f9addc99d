import { Entries, isOpenOn, refuseAfter, statusActions, stillOpen } from '@modules/publishing/server';
import { userAnonymised } from '@modules/users/server';
import { conflict, invalid } from '@platform/domain/errors';
import type { Row } from '@platform/domain/resource';
import type { Context } from '@platform/server/context';
import { defineBehaviour } from '@platform/server/crud/behaviour';
import { eraseRecords } from '@platform/server/crud/erase';
import { changeRow, insertRow, removeRow } from '@platform/server/crud/write-rows';
import { on } from '@platform/server/events';
import type { ServerModule } from '@platform/server/module';
import { today } from '@platform/server/settings/settings';
import { challengeEntries, challenges } from '../resource';
import { announceOutcome } from './announce-outcome';

const entries = new Entries(challengeEntries, 'challengeId');

/** Once the deadline has passed, what was entered stays as it is, to be judged. */
async function changeableEntry(
  ctx: Context,
  challenge: Row<typeof challenges>,
): Promise<Row<typeof challengeEntries>> {
  await refuseAfter(ctx, challenge.deadline);
  const entry = await entries.own(ctx, challenge.id);
  if (!entry) throw conflict('not_joined');
  return entry;
}

const behaviour = defineBehaviour(challenges, {
  async present(ctx, records) {
    const tallyOf = await entries.tally(ctx, records);
    const day = await today(ctx);
    return records.map((challenge) => ({
      ...challenge,
      participants: tallyOf(challenge).count,
      joined: tallyOf(challenge).own,
      open: isOpenOn(day, challenge.status, challenge.deadline),
    }));
  },

  views: { open: (ctx) => stillOpen(ctx, 'deadline'), mine: async (ctx) => entries.enteredBy(ctx) },

  actions: {
    ...statusActions(challenges, { publish: 'published', unpublish: 'draft', reopen: 'published' }),

    async close(ctx, challenge, { outcome }) {
      const closed = await changeRow(ctx, challenges, challenge, { status: 'closed', outcome }, 'close');
      await announceOutcome(ctx, closed);
      return closed;
    },

    async join(ctx, challenge) {
      await refuseAfter(ctx, challenge.deadline);
      if (await entries.own(ctx, challenge.id)) throw conflict('already_joined');
      await insertRow(ctx, challengeEntries, { challengeId: challenge.id, userId: ctx.actor.id });
      return challenge;
    },

    async submit(ctx, challenge, work) {
      const entry = await changeableEntry(ctx, challenge);
      if (!work.submission && !work.link && !work.fileId) throw invalid({ submission: 'text_link_or_file' });
      await changeRow(ctx, challengeEntries, entry, {
        ...work,
        status: 'sent',
        submittedAt: ctx.now.toISOString(),
      });
      return challenge;
    },

    async leave(ctx, challenge) {
      await removeRow(ctx, challengeEntries, await changeableEntry(ctx, challenge));
      return challenge;
    },
  },
});

export default {
  behaviours: [behaviour],
  listeners: [on(userAnonymised, (ctx, { id }) => eraseRecords(ctx, challengeEntries, { userId: id }))],
} satisfies ServerModule;
