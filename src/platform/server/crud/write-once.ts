import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { DAY_MS, timestampAfter } from '@platform/domain/dates';
import { conflict } from '@platform/domain/errors';
import type { Resource, Row } from '@platform/domain/resource';
import { parseWith } from '@platform/domain/validation/parse';
import { hashToken } from '../auth/tokens';
import { inTransaction, type Context } from '../context';
import { contextOf } from '../http/api';
import { getRow } from './get-rows';

export const IDEMPOTENCY_HEADER = z.object({
  'idempotency-key': z
    .string()
    .regex(/^[\x21-\x7e]{1,200}$/)
    .optional()
    .meta({ description: 'Repeating the request with the same key, within a day, writes nothing more' }),
});

/**
 * Runs the write unless this account already sent its `Idempotency-Key`, and then returns the same record.
 * The key is saved in the write's transaction: a write that fails frees it, and a duplicate request waits for it.
 */
export function writeOnce<R extends Resource>(
  request: FastifyRequest,
  resource: R,
  write: (ctx: Context) => Promise<Row<R>>,
  keyKeptMs = DAY_MS,
): Promise<Row<R>> {
  const key = parseWith(IDEMPOTENCY_HEADER, request.headers)['idempotency-key'];
  if (!key) return write(contextOf(request));
  const requestHash = hashToken(JSON.stringify([request.url, request.body]));
  return inTransaction(contextOf(request), async (ctx) => {
    const userId = ctx.actor.id;
    const claim = await ctx.db
      .insertInto('idempotency_keys')
      .values({ userId, key, requestHash, expiresAt: timestampAfter(ctx.now, keyKeptMs) })
      // Changes nothing, but makes the statement return the row that was there.
      .onConflict((clash) => clash.columns(['userId', 'key']).doUpdateSet({ key }))
      .returning(['requestHash', 'recordId'])
      .executeTakeFirstOrThrow();
    if (claim.requestHash !== requestHash) throw conflict('already_saved');
    if (claim.recordId) return getRow(ctx, resource, claim.recordId);
    const row = await write(ctx);
    await ctx.db
      .updateTable('idempotency_keys')
      .set({ recordId: row.id })
      .where('userId', '=', userId)
      .where('key', '=', key)
      .execute();
    return row;
  });
}
