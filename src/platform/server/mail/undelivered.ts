import { sql } from 'kysely';
import { grantedFieldNames } from '@platform/domain/ability';
import { conflict, notFound } from '@platform/domain/errors';
import { UNDELIVERED_PAGE_SIZE, type LogPage, type UndeliveredMail } from '@platform/domain/logs';
import { allResources, findResource } from '@platform/domain/registry';
import { recordPath } from '@platform/domain/resource';
import { isAdmin } from '@platform/domain/roles';
import type { Context } from '../context';
import { allOf, anyOf, readScope } from '../crud/scope';
import { tableOf, type Predicate } from '../db/tables';
import { DISMISSED } from './mail-status';

/** Given up, or still queued after an attempt that failed. */
const UNDELIVERED = sql<boolean>`status in ('pending', 'failed') and "lastError" is not null and dismissed = 0`;

/** An admin is responsible for all mail, and an editor for the mail about records that they may read whole. */
function undeliveredFor({ actor: { role, ability } }: Context): Predicate {
  if (isAdmin(role)) return UNDELIVERED;
  const readable = allResources()
    .filter((resource) => !grantedFieldNames(ability, 'read', resource))
    .map(
      (resource) => sql<boolean>`(outbox.resource = ${resource.name} and exists (
        select 1 from ${sql.table(tableOf(resource))}
        where id = outbox."recordId" and ${readScope(ability, resource)}))`,
    );
  return allOf([UNDELIVERED, anyOf(readable)]);
}

export async function countUndelivered(ctx: Context): Promise<number> {
  const { count } = await ctx.db
    .selectFrom('outbox')
    .select(sql<number>`count(*)`.as('count'))
    .where(undeliveredFor(ctx))
    .executeTakeFirstOrThrow();
  return count;
}

export async function listUndelivered(ctx: Context, page: number): Promise<LogPage<UndeliveredMail>> {
  const rows = await ctx.db
    .selectFrom('outbox')
    .select(['id', 'recipient', 'subject', 'status', 'lastError', 'createdAt', 'resource', 'recordId'])
    .select(sql<number>`case when body is null then 0 else 1 end`.as('isKept'))
    .where(undeliveredFor(ctx))
    .orderBy('id', 'desc')
    .limit(UNDELIVERED_PAGE_SIZE)
    .offset((page - 1) * UNDELIVERED_PAGE_SIZE)
    .execute();
  const entries = rows.map(({ resource, recordId, isKept, ...mail }) => {
    const about = findResource(resource ?? '');
    return {
      ...mail,
      canRetry: isKept === 1,
      path: about?.path && recordId ? recordPath(about, recordId) : null,
    };
  });
  return { entries, total: await countUndelivered(ctx) };
}

export async function dismissMail(ctx: Context, id: number): Promise<{ id: number }> {
  return ctx.db
    .updateTable('outbox')
    .set(DISMISSED)
    .where('id', '=', id)
    .where(undeliveredFor(ctx))
    .returning('id')
    .executeTakeFirstOrThrow(notFound);
}

export async function retryMail(ctx: Context, id: number): Promise<{ id: number }> {
  await ctx.db
    .selectFrom('outbox')
    .select('id')
    .where('id', '=', id)
    .where(undeliveredFor(ctx))
    .executeTakeFirstOrThrow(notFound);
  return ctx.db
    .updateTable('outbox')
    .set({ status: 'pending', nextAttemptAt: ctx.now.toISOString() })
    .where('id', '=', id)
    .where('body', 'is not', null)
    .where('claimed', '=', 0)
    .returning('id')
    .executeTakeFirstOrThrow(() => conflict('action_not_available'));
}
