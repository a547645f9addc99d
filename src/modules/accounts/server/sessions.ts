import { notFound } from '@platform/domain/errors';
import { hashToken } from '@platform/server/auth/tokens';
import type { Context } from '@platform/server/context';
import { describeDevice, type OpenSession } from '../domain/sessions';

/** The one that asks comes first, then the newest. */
export async function listSessions(ctx: Context, token: string): Promise<OpenSession[]> {
  const rows = await ctx.db
    .selectFrom('sessions')
    .selectAll()
    .where('userId', '=', ctx.actor.id)
    .where('expiresAt', '>', ctx.now.toISOString())
    .orderBy('id', 'desc')
    .execute();
  const asking = hashToken(token);
  return rows
    .map(({ id, userAgent, createdAt, expiresAt, tokenHash }) => ({
      id,
      createdAt,
      expiresAt,
      device: describeDevice(userAgent),
      current: tokenHash === asking,
    }))
    .sort((a, b) => Number(b.current) - Number(a.current));
}

export async function endSession(ctx: Context, id: number): Promise<{ id: number }> {
  return ctx.db
    .deleteFrom('sessions')
    .where('id', '=', id)
    .where('userId', '=', ctx.actor.id)
    .returning('id')
    .executeTakeFirstOrThrow(notFound);
}
