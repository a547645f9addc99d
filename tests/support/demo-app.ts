import { seedDemo } from '@app/seed-demo';
import { openSession } from '@platform/server/auth/sessions';
import { startApp } from './app';

/** The application on the sample organisation. `as` opens a session for one of its accounts, at the present clock. */
export async function startDemoApp(env = {}) {
  const app = await startApp({ env, accounts: {} });
  await seedDemo(app.services);
  return Object.assign(app, {
    async as(username: string) {
      const account = app.services.db.selectFrom('users').select('id').where('username', '=', username);
      const { id } = await account.executeTakeFirstOrThrow();
      return { ...app.withToken(await openSession(app.ctx(), id)), id };
    },
  });
}
