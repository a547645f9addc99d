import { conflict, invalid } from '@domain/errors';
import { users } from '@domain/resources/users/users';
import { parseChanges } from '@domain/validation/parse';
import { hasPassword } from '@server/auth/passwords';
import { revokeAccess } from '@server/auth/sessions';
import type { Context } from '@server/context';
import { defineBehaviour } from '@server/crud/behaviour';
import { findRow } from '@server/crud/load-rows';
import {
  authorise,
  createRecord,
  deleteRecord,
  findReferrer,
  updateRecord,
} from '@server/crud/write-records';
import { changeRow } from '@server/crud/write-rows';
import type { Feature } from '@server/feature';
import { mailApproval, mailInvitation, mailRestoreLink, type User } from './account-mail';
import { changedGuardedFields, keepLastSuperAdmin, prepareUser } from './prepare-user';

async function checkCanLeave(ctx: Context, user: User): Promise<void> {
  await keepLastSuperAdmin(ctx, user);
  if (user.id === ctx.actor.id) throw conflict('own_account');
}

const behaviour = defineBehaviour(users, {
  prepare: prepareUser,

  async create(ctx, input) {
    const user = await createRecord(ctx, users, input);
    await mailInvitation(ctx, user);
    return user;
  },

  async update(ctx, id, input) {
    if (id === ctx.actor.id) {
      const own = await findRow(ctx, users, id);
      authorise(ctx, 'update', users, own);
      // The profile asks for the password before changing these; this route must not be a way round it.
      const [guarded] = changedGuardedFields(own, parseChanges(users.fields, input));
      if (guarded) throw invalid({ [guarded]: 'change_in_profile' });
    }
    return updateRecord(ctx, users, id, input);
  },

  async remove(ctx, id) {
    const user = await findRow(ctx, users, id);
    authorise(ctx, 'delete', users, user);
    await checkCanLeave(ctx, user);
    const referrer = await findReferrer(ctx, users, id);
    if (referrer) throw conflict('account_has_documents', { resource: referrer.name });
    await deleteRecord(ctx, users, id);
  },

  actions: {
    async approve(ctx, user) {
      await mailApproval(ctx, user);
      return changeRow(ctx, users, user, { status: 'active' }, 'approve');
    },
    async disable(ctx, user) {
      await checkCanLeave(ctx, user);
      await revokeAccess(ctx, user.id);
      return changeRow(ctx, users, user, { status: 'disabled' }, 'disable');
    },
    enable: (ctx, user) => changeRow(ctx, users, user, { status: 'active' }, 'enable'),
    async 'restore-password'(ctx, user) {
      await ((await hasPassword(ctx, user.id)) ? mailRestoreLink(ctx, user) : mailInvitation(ctx, user));
      return changeRow(ctx, users, user, {}, 'restore-password');
    },
  },
});

export default { behaviours: [behaviour] } satisfies Feature;
