import { sql } from 'kysely';
import { addDays } from '@domain/dates';
import type { ApiRecord } from '@domain/resource';
import { routesheets } from '@domain/resources/production/routesheets';
import { recordAudit } from '@server/audit/audit';
import type { BaseContext, Context } from '@server/context';
import { inBatches } from '@server/crud/storage';
import type { Predicate } from '@server/db/tables';
import { today } from '@server/settings/settings';
import type { Sheet } from './prepare-sheet';

declare module '@server/db/tables' {
  interface Tables {
    routesheet_confirmations: { routesheetId: number; revision: number; userId: number; confirmedAt: string };
  }
}

/** How long before its date a sheet that is still a draft becomes the office's concern. */
const PUBLISH_NOTICE_DAYS = 14;

/** Kept apart from the sheet, so that a confirmation never makes the office's open form stale. */
export async function confirmSheet(ctx: Context, sheet: Sheet): Promise<Sheet> {
  const added = await ctx.db
    .insertInto('routesheet_confirmations')
    .values({
      routesheetId: sheet.id,
      revision: sheet.revision ?? 0,
      userId: ctx.actor.id,
      confirmedAt: ctx.now.toISOString(),
    })
    .onConflict((clash) => clash.doNothing())
    .returning('userId')
    .executeTakeFirst();
  if (added) await recordAudit(ctx, routesheets.name, 'confirm', sheet);
  return sheet;
}

export async function withConfirmations(
  ctx: BaseContext,
  sheets: Sheet[],
): Promise<ApiRecord<typeof routesheets>[]> {
  const confirmed = new Set<string>();
  for (const ids of inBatches(sheets.map(({ id }) => id))) {
    const rows = await ctx.db
      .selectFrom('routesheet_confirmations')
      .selectAll()
      .where('routesheetId', 'in', ids)
      .execute();
    for (const { routesheetId, revision, userId } of rows)
      confirmed.add(`${routesheetId}/${revision}/${userId}`);
  }
  return sheets.map((sheet) => {
    if (sheet.status === 'draft') return { ...sheet, confirmedBy: [], confirmations: null };
    const confirmedBy = sheet.crew
      .map(({ userId }) => userId)
      .filter((userId) => confirmed.has(`${sheet.id}/${sheet.revision}/${userId}`));
    return { ...sheet, confirmedBy, confirmations: `${confirmedBy.length}/${sheet.crew.length}` };
  });
}

async function stillToCome(ctx: BaseContext): Promise<Predicate> {
  return sql`routesheets.date >= ${await today(ctx)} and not exists (
    select 1 from bookings where bookings.id = routesheets."bookingId" and bookings.status = 'cancelled')`;
}

/** Published sheets that this person, or else anyone in the crew, has yet to confirm. */
export async function awaitingConfirmation(ctx: BaseContext, userId?: number): Promise<Predicate> {
  return sql`routesheets.status = 'published' and ${await stillToCome(ctx)} and exists (
    select 1 from routesheets_crew as crew
    where crew."parentId" = routesheets.id ${userId ? sql`and crew."userId" = ${userId}` : sql``} and not exists (
      select 1 from routesheet_confirmations as given
      where given."routesheetId" = routesheets.id and given.revision = routesheets.revision
        and given."userId" = crew."userId"))`;
}

export async function awaitingPublication(ctx: BaseContext): Promise<Predicate> {
  return sql`routesheets.status = 'draft' and ${await stillToCome(ctx)}
    and routesheets.date <= ${addDays(await today(ctx), PUBLISH_NOTICE_DAYS)}`;
}
