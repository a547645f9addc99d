import type { MailState } from '@platform/domain/logs';
import type { Resource } from '@platform/domain/resource';
import type { BaseContext } from '../context';
import { inBatches } from '../crud/storage';

/** The state of the newest mail about each of these records that has any. Checks no access. */
export async function loadLatestMail(
  ctx: BaseContext,
  resource: Resource,
  ids: number[],
): Promise<Map<number, MailState>> {
  const latest = new Map<number, MailState>();
  for (const batch of inBatches(ids)) {
    const rows = await ctx.db
      .selectFrom('outbox')
      .select(['recordId', 'recipient', 'status', 'lastError'])
      .where('resource', '=', resource.name)
      .where('recordId', 'in', batch)
      .orderBy('id')
      .$narrowType<{ recordId: number }>()
      .execute();
    for (const { recordId, ...state } of rows) latest.set(recordId, state);
  }
  return latest;
}

/** A mail that nobody wants any longer: it is not sent, and is no task. */
export const DISMISSED = { status: 'failed', body: null, dismissed: 1 } as const;

/** Gives up on the mail about this record that has not left. */
export async function cancelMail(ctx: BaseContext, resource: Resource, id: number): Promise<void> {
  await ctx.db
    .updateTable('outbox')
    .set(DISMISSED)
    .where('resource', '=', resource.name)
    .where('recordId', '=', id)
    .where('status', '!=', 'sent')
    .execute();
}
