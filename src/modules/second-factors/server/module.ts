import { users } from '@modules/users';
import { userAnonymised } from '@modules/users/server';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { on } from '@platform/server/events';
import type { Command, ServerModule } from '@platform/server/module';
import { deleteFactors, resetSecondFactor } from './change-factors';
import { adminRoutes, ownRoutes } from './routes';

const resetCommand: Command = {
  name: 'reset-second-factor',
  argument: 'EMAIL',
  summary: "Remove an account's lost second factors, and end its sessions",
  async run(ctx, email) {
    const [user] = await getRowsUnchecked(ctx, users, { email: email.trim().toLowerCase() });
    if (!user) return { lines: [`No account has the address ${email}.`], succeeded: false };
    const line = (await resetSecondFactor(ctx, user))
      ? `${user.label} now logs in with the password alone, and is told by mail.`
      : `${user.label} has no second factor.`;
    return { lines: [line], succeeded: true };
  },
};

export default {
  routes(api) {
    ownRoutes(api);
    adminRoutes(api);
  },
  commands: [resetCommand],
  secrets: [{ table: 'authenticators', id: 'id', column: 'secret', text: 'second-factors.secrets' }],
  listeners: [on(userAnonymised, (ctx, user) => deleteFactors(ctx, user.id))],
} satisfies ServerModule;
