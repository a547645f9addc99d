import { sql } from 'kysely';
import { z } from 'zod';
import { ownDataRequested } from '@modules/accounts/server';
import { userAnonymised } from '@modules/users/server';
import { DAY_MS, MINUTE_MS } from '@platform/domain/dates';
import { idSchema } from '@platform/domain/validation/schemas';
import type { Context } from '@platform/server/context';
import { on } from '@platform/server/events';
import { contextOf, forAccounts, idParam, type Api } from '@platform/server/http/api';
import type { ServerModule } from '@platform/server/module';
import { importEnded } from '@platform/server/spreadsheets/import/import-ended';
import { INBOX_PAGE_SIZE, type Inbox } from '../domain/notification';
import { announceImport } from './announce-import';
import { forgetOldNotifications, forgetPerson } from './forget';
import { sendDigests } from './send-digests';

const TAG = 'notifications';

const ownRows = (ctx: Context) => ctx.db.selectFrom('notifications').where('userId', '=', ctx.actor.id);
const ownItems = (ctx: Context) =>
  ownRows(ctx)
    .select(['id', 'at', 'subject', 'body', 'path', 'isRead'])
    .orderBy('at', 'desc')
    .orderBy('id', 'desc');

const count = (rows: ReturnType<typeof ownRows>): Promise<{ total: number }> =>
  rows.select(sql<number>`count(*)`.as('total')).executeTakeFirstOrThrow();

async function readInbox(ctx: Context, page: number): Promise<Inbox> {
  const items = await ownItems(ctx)
    .limit(INBOX_PAGE_SIZE)
    .offset((page - 1) * INBOX_PAGE_SIZE)
    .execute();
  return { items, ...(await count(ownRows(ctx))) };
}

function routes(api: Api): void {
  api.get(
    '/api/notifications',
    forAccounts(TAG, "A page of the account's inbox, newest first", {
      querystring: z.strictObject({ page: idParam.default(1) }),
    }),
    (request) => readInbox(contextOf(request), request.query.page),
  );
  api.get('/api/notifications/unread', forAccounts(TAG, 'Count the unread ones'), (request) =>
    count(ownRows(contextOf(request)).where('isRead', '=', 0)),
  );
  api.post(
    '/api/notifications/read',
    forAccounts(TAG, 'Mark one as read or, with no id, all', {
      body: z.strictObject({ id: idSchema.optional() }),
    }),
    async (request) => {
      const { db, actor } = contextOf(request);
      const { id } = request.body;
      const own = db.updateTable('notifications').set({ isRead: 1 }).where('userId', '=', actor.id);
      await (id ? own.where('id', '=', id) : own).execute();
      return {};
    },
  );
}

export default {
  routes,
  jobs: [
    { name: 'send digests', everyMs: 10 * MINUTE_MS, run: sendDigests },
    { name: 'forget old notifications', everyMs: DAY_MS, run: forgetOldNotifications },
  ],
  listeners: [
    on(ownDataRequested, async (ctx) => ({ name: TAG, content: await ownItems(ctx).execute() })),
    on(userAnonymised, forgetPerson),
    on(importEnded, announceImport),
  ],
} satisfies ServerModule;
