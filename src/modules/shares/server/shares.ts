import type { Generated } from 'kysely';
import { z } from 'zod';
import { loadActor } from '@modules/accounts/server';
import { DAY_MS, timestampAfter } from '@platform/domain/dates';
import { conflict, forbidden, invalid, notFound } from '@platform/domain/errors';
import type { AnyValues } from '@platform/domain/fields';
import { LOCALES, type Locale } from '@platform/domain/locales';
import { matches, type Row } from '@platform/domain/resource';
import { isGranted } from '@platform/domain/roles';
import { parseWith } from '@platform/domain/validation/parse';
import { recordAudit } from '@platform/server/audit';
import { hashToken, newToken } from '@platform/server/auth/tokens';
import { actingAs, inTransaction, type BaseContext, type Context } from '@platform/server/context';
import { getRow } from '@platform/server/crud/get-rows';
import { emit } from '@platform/server/events';
import { idParam } from '@platform/server/http/api';
import { DEFAULT_SHARE_DAYS, MAX_SHARE_DAYS, type Share } from '../domain/share';
import { shareablesRequested, type Shareable } from './shareable';

interface ShareRow extends Share {
  kind: string;
  recordId: number;
  tokenHash: string;
  createdById: number;
  language: Locale;
}

declare module '@platform/server/db/tables' {
  interface Tables {
    shares: Omit<ShareRow, 'id'> & { id: Generated<number> };
  }
}

/** It also holds the record's id, under the key of its kind. */
export const SHARE_INPUT = z.looseObject({
  kind: z.string(),
  days: z.int().min(1).max(MAX_SHARE_DAYS).default(DEFAULT_SHARE_DAYS),
  language: z.enum(LOCALES).optional(),
});

async function findShareable(ctx: BaseContext, kind: unknown): Promise<Shareable> {
  const found = (await emit(ctx, shareablesRequested, undefined)).find((each) => each.kind === kind);
  if (!found) throw invalid({ kind: 'invalid_value' });
  return found;
}

async function loadShared(ctx: Context, { resource, openToMembers }: Shareable, id: number): Promise<Row> {
  const row = await getRow(ctx, resource, id);
  const { role } = ctx.actor;
  if (!isGranted(role) && !(openToMembers && role === 'user')) throw forbidden();
  return row;
}

async function loadTarget(ctx: Context, input: AnyValues): Promise<{ target: Shareable; row: Row }> {
  const target = await findShareable(ctx, input.kind);
  const ids = parseWith(z.object({ [target.key]: idParam }), input);
  return { target, row: await loadShared(ctx, target, ids[target.key] as number) };
}

export function createShare(
  outer: Context,
  input: z.output<typeof SHARE_INPUT>,
): Promise<{ id: number; url: string; path: string; expiresAt: string }> {
  return inTransaction(outer, async (ctx) => {
    const { target, row } = await loadTarget(ctx, input);
    if (!matches(row, target.when)) throw conflict('action_not_available');
    const token = newToken();
    const share = await ctx.db
      .insertInto('shares')
      .values({
        kind: target.kind,
        recordId: row.id,
        tokenHash: hashToken(token),
        createdById: ctx.actor.id,
        language: input.language ?? ctx.locale,
        createdAt: ctx.now.toISOString(),
        expiresAt: timestampAfter(ctx.now, input.days * DAY_MS),
        opens: 0,
      })
      .returning(['id', 'expiresAt'])
      .executeTakeFirstOrThrow();
    await recordAudit(ctx, target.resource.name, 'share', row);
    const path = `/public/${token}`;
    return { ...share, path, url: ctx.config.publicUrl + path };
  });
}

export async function listShares(ctx: Context, query: AnyValues): Promise<Share[]> {
  const { target, row } = await loadTarget(ctx, query);
  return ctx.db
    .selectFrom('shares')
    .select(['id', 'createdAt', 'expiresAt', 'opens', 'lastOpenedAt'])
    .where('kind', '=', target.kind)
    .where('recordId', '=', row.id)
    .orderBy('id', 'desc')
    .execute();
}

/** Ends the links, and keeps the count of their visits. Checks no access. */
export async function endShares(
  ctx: BaseContext,
  which: { id: number } | { kind: string; recordId: number },
): Promise<void> {
  const now = ctx.now.toISOString();
  await ctx.db
    .updateTable('shares')
    .set({ expiresAt: now })
    .where((row) => row.and(which))
    .where('expiresAt', '>', now)
    .execute();
}

export function withdrawShare(outer: Context, id: number): Promise<{ id: number }> {
  return inTransaction(outer, async (ctx) => {
    const share = await ctx.db
      .selectFrom('shares')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirstOrThrow(notFound);
    const target = await findShareable(ctx, share.kind);
    const row = await loadShared(ctx, target, share.recordId);
    if (!isGranted(ctx.actor.role) && share.createdById !== ctx.actor.id) throw forbidden();
    await endShares(ctx, { id });
    await recordAudit(ctx, target.resource.name, 'unshare', row);
    return { id };
  });
}

/** Throws unless the link is live and its maker may still share the record. `ctx` then acts as its maker. */
export async function openShare(
  guest: BaseContext,
  token: string,
): Promise<{ ctx: Context; target: Shareable; share: ShareRow }> {
  const share = await guest.db
    .selectFrom('shares')
    .innerJoin('users', 'users.id', 'shares.createdById')
    .selectAll('shares')
    .where('tokenHash', '=', hashToken(token))
    .where('expiresAt', '>', guest.now.toISOString())
    .where('users.status', '=', 'active')
    .executeTakeFirstOrThrow(notFound);
  const ctx = { ...actingAs(guest, await loadActor(guest, share.createdById)), locale: share.language };
  const target = await findShareable(ctx, share.kind);
  if (!matches(await loadShared(ctx, target, share.recordId), target.when)) throw notFound();
  return { ctx, target, share };
}
