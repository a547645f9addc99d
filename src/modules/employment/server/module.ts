import { Entries, isOpenOn, refuseAfter, statusActions, stillOpen } from '@modules/publishing/server';
import { users } from '@modules/users';
import { userAnonymised } from '@modules/users/server';
import { conflict } from '@platform/domain/errors';
import { defineBehaviour } from '@platform/server/crud/behaviour';
import { eraseRecords } from '@platform/server/crud/erase';
import { getRowUnchecked } from '@platform/server/crud/get-rows';
import { insertRow, removeRow } from '@platform/server/crud/write-rows';
import { on } from '@platform/server/events';
import type { ServerModule } from '@platform/server/module';
import { today } from '@platform/server/settings/settings';
import { employment, employmentApplications } from '../resource';
import { announceApplication } from './announce-application';
import { acceptApplication, rejectApplication } from './decide-application';

const applications = new Entries(employmentApplications, 'employmentId');

const offers = defineBehaviour(employment, {
  async present(ctx, records) {
    const tallyOf = await applications.tally(ctx, records);
    const day = await today(ctx);
    return records.map((offer) => ({
      ...offer,
      applicants: tallyOf(offer).count,
      applied: tallyOf(offer).own,
      open: isOpenOn(day, offer.status, offer.closingDate),
    }));
  },

  views: { open: (ctx) => stillOpen(ctx, 'closingDate'), mine: async (ctx) => applications.enteredBy(ctx) },

  actions: {
    ...statusActions(employment, {
      publish: 'published',
      unpublish: 'draft',
      close: 'closed',
      reopen: 'published',
    }),

    async apply(ctx, offer, { message }) {
      await refuseAfter(ctx, offer.closingDate);
      if (await applications.own(ctx, offer.id)) throw conflict('already_applied');
      const { id: userId, curriculumId } = await getRowUnchecked(ctx, users, ctx.actor.id);
      const { id } = await insertRow(ctx, employmentApplications, {
        employmentId: offer.id,
        userId,
        message,
        curriculumId,
      });
      await announceApplication(ctx, offer, id);
      return offer;
    },

    async withdraw(ctx, offer) {
      const application = await applications.own(ctx, offer.id);
      if (!application) throw conflict('not_applied');
      if (application.status !== 'pending') throw conflict('application_decided');
      await removeRow(ctx, employmentApplications, application);
      return offer;
    },
  },
});

const decisions = defineBehaviour(employmentApplications, {
  actions: { accept: acceptApplication, reject: rejectApplication },
});

export default {
  behaviours: [offers, decisions],
  listeners: [on(userAnonymised, (ctx, { id }) => eraseRecords(ctx, employmentApplications, { userId: id }))],
} satisfies ServerModule;
