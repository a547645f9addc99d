import { z } from 'zod';
import { conflict, invalid } from '@platform/domain/errors';
import { socialSecurityWarnings } from '@platform/domain/social-security-number';
import { parseChanges, parseWith } from '@platform/domain/validation/parse';
import { requireSession, revokeAccess } from '@platform/server/auth/sessions';
import type { Context } from '@platform/server/context';
import { defineBehaviour } from '@platform/server/crud/behaviour';
import { getRow } from '@platform/server/crud/get-rows';
import {
  authorise,
  createRecord,
  deleteRecord,
  findReferrer,
  updateRecord,
} from '@platform/server/crud/write-records';
import { changeRow } from '@platform/server/crud/write-rows';
import type { TableOf } from '@platform/server/db/tables';
import type { ServerModule } from '@platform/server/module';
import { users, type User } from '../resource';
import { mailApproval, mailInvitation, mailRestoreLink } from './account-mail';
import { loadLookalikeWarnings } from './lookalikes';
import { changedGuardedFields, keepLastSuperAdmin, prepareUser } from './prepare-user';
import { userImporter } from './user-importer';

const NEW_USER = z.looseObject({ invite: z.boolean().default(true) });

async function checkCanLeave(ctx: Context, user: User): Promise<void> {
  await keepLastSuperAdmin(ctx, user);
  if (user.id === ctx.actor.id) throw conflict('own_account');
}

async function inviteUser(ctx: Context, user: User, action = 'invite'): Promise<User> {
  if (!user.email) throw conflict('account_has_no_email');
  await mailInvitation(ctx, user);
  return changeRow(ctx, users, user, { invitation: 'invited' }, action);
}

declare module '@platform/server/db/tables' {
  interface Tables {
    users: TableOf<typeof users>;
  }
}

const behaviour = defineBehaviour(users, {
  importer: userImporter,
  prepare: prepareUser,
  warnings: async (ctx, user) => [
    ...(await loadLookalikeWarnings(ctx, user)),
    ...socialSecurityWarnings(user.socialSecurityNumber),
  ],

  async create(ctx, input) {
    const { invite, ...values } = parseWith(NEW_USER, input);
    const user = await createRecord(ctx, users, values);
    return invite && user.email ? inviteUser(ctx, user) : user;
  },

  async update(ctx, id, input) {
    const previous = await getRow(ctx, users, id);
    if (id === ctx.actor.id) {
      authorise(ctx, 'update', users, previous);
      // The profile asks for the password before changing these; this route must not be a way round it.
      const [guarded] = changedGuardedFields(previous, parseChanges(users.fields, input));
      if (guarded) throw invalid({ [guarded]: 'change_in_profile' });
    }
    const user = await updateRecord(ctx, users, id, input);
    if (user.email !== previous.email && user.invitation === 'invited' && user.status === 'active')
      await mailInvitation(ctx, user);
    return user;
  },

  async remove(ctx, id) {
    const user = await getRow(ctx, users, id);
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
    invite: (ctx, user) => inviteUser(ctx, user),
    async disable(ctx, user) {
      await checkCanLeave(ctx, user);
      await revokeAccess(ctx, user.id);
      return changeRow(ctx, users, user, { status: 'disabled' }, 'disable');
    },
    enable: (ctx, user) => changeRow(ctx, users, user, { status: 'active' }, 'enable'),
    async 'restore-password'(ctx, user) {
      requireSession(ctx.actor);
      if (user.invitation !== 'joined') return inviteUser(ctx, user, 'restore-password');
      await mailRestoreLink(ctx, user);
      return changeRow(ctx, users, user, {}, 'restore-password');
    },
  },
});

export default { behaviours: [behaviour] } satisfies ServerModule;
