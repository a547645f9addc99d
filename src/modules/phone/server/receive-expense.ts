import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { purchases, type Purchase } from '@modules/purchases';
import { DAY_MS } from '@platform/domain/dates';
import { forbidden } from '@platform/domain/errors';
import { parseWith } from '@platform/domain/validation/parse';
import { create } from '@platform/server/crud/operations';
import { writeOnce } from '@platform/server/crud/write-once';
import { inspectFile } from '@platform/server/files/file-types';
import { storeFile } from '@platform/server/files/files';
import { readUpload } from '@platform/server/files/routes';
import { spendUploadQuota } from '@platform/server/files/upload-quota';
import { contextOf } from '@platform/server/http/api';

/** A phone that missed the answer may not ask again for weeks. */
const KEY_KEPT_MS = 365 * DAY_MS;

/** The purchase checks the values; this only turns the parts' text into them. */
const PARTS = z.strictObject({
  ticketCents: z.coerce.number(),
  date: z.string(),
  concept: z.string(),
  bookingId: z.coerce.number().optional(),
});

/** The photo and the purchase come in one request, so that a signal that comes and goes cannot part them. */
export async function receiveExpense(request: FastifyRequest): Promise<Purchase> {
  const outer = contextOf(request);
  const { id, role, ability } = outer.actor;
  const { name, content, fields } = await readUpload(request);
  if (!ability.can('create', purchases.name)) throw forbidden();
  // A member's expense is always their own; the office has to say so.
  const values = { ...parseWith(PARTS, fields), ...(role !== 'user' && { paidById: id }) };
  await spendUploadQuota(outer, content.length);
  const mediaType = await inspectFile(name, content);
  return writeOnce(
    request,
    purchases,
    async (ctx) =>
      create(ctx, purchases, { ...values, fileId: await storeFile(ctx, { name, mediaType, content }) }),
    KEY_KEPT_MS,
  );
}
