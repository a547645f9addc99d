import { loadActor } from '@modules/accounts/server';
import { userAnonymised } from '@modules/users/server';
import { notFound } from '@platform/domain/errors';
import { hashToken, newToken } from '@platform/server/auth/tokens';
import { actingAs, type BaseContext, type Context } from '@platform/server/context';
import { on } from '@platform/server/events';
import type { Attachment } from '@platform/server/files/files';
import { contextOf, forAccounts, type Api } from '@platform/server/http/api';
import { mountPublic, forLinkHolders, publicContextOf } from '@platform/server/http/public-page';
import { sendAttachment } from '@platform/server/http/send-attachment';
import type { ServerModule } from '@platform/server/module';
import { calendarFeed } from './calendar-feed';

declare module '@platform/server/db/tables' {
  interface Tables {
    calendar_feeds: { userId: number; tokenHash: string };
  }
}

const TAG = 'calendars';
const FEED = '/api/profile/calendar';

async function endFeed({ db, actor }: Context): Promise<object> {
  await db.deleteFrom('calendar_feeds').where('userId', '=', actor.id).execute();
  return {};
}

async function resetFeed({ db, actor, config }: Context): Promise<{ url: string }> {
  const token = newToken();
  const feed = { userId: actor.id, tokenHash: hashToken(token) };
  await db
    .insertInto('calendar_feeds')
    .values(feed)
    .onConflict((clash) => clash.column('userId').doUpdateSet(feed))
    .execute();
  return { url: `${config.publicUrl}/public/calendars/${token}` };
}

async function openFeed(ctx: BaseContext, token: string): Promise<Attachment> {
  const { userId } = await ctx.db
    .selectFrom('calendar_feeds')
    .innerJoin('users', 'users.id', 'userId')
    .select('userId')
    .where('tokenHash', '=', hashToken(token))
    .where('status', '<>', 'disabled')
    .executeTakeFirstOrThrow(notFound);
  return calendarFeed(actingAs(ctx, await loadActor(ctx, userId)));
}

function routes(api: Api): void {
  api.post(
    FEED,
    forAccounts(TAG, 'Make a private calendar address, which ends the previous one'),
    (request) => resetFeed(contextOf(request)),
  );
  api.delete(FEED, forAccounts(TAG, 'End the calendar address'), (request) => endFeed(contextOf(request)));
  mountPublic(api, (scope) =>
    scope.get('/public/calendars/:token', forLinkHolders("A person's calendar"), async (request, reply) =>
      sendAttachment(reply, await openFeed(await publicContextOf(request), request.params.token)),
    ),
  );
}

export default {
  routes,
  listeners: [
    on(userAnonymised, ({ db }, { id }) =>
      db.deleteFrom('calendar_feeds').where('userId', '=', id).execute(),
    ),
  ],
} satisfies ServerModule;
