import { sql } from 'kysely';
import { bookingNotCancelled } from '@modules/bookings/server';
import { isAbleTo } from '@modules/users/server';
import { addDays } from '@platform/domain/dates';
import type { ApiRecord } from '@platform/domain/resource';
import { recordAudit } from '@platform/server/audit';
import type { BaseContext, Context } from '@platform/server/context';
import { isOneOf } from '@platform/server/crud/scope';
import { inBatches } from '@platform/server/crud/storage';
import type { Predicate } from '@platform/server/db/tables';
import { today } from '@platform/server/settings/settings';
import { routesheets } from '../resource';
import { refuseIfCancelled, type Sheet } from './prepare-sheet';

declare module '@platform/server/db/tables' {
  interface Tables {
    routesheet_confirmations: { routesheetId: number; revision: number; userId: number; confirmedAt: string };
  }
}

/** How long before its date a sheet that is still a draft becomes the office's concern. */
const PUBLISH_NOTICE_DAYS = 14;

/** Kept apart from the sheet, so that a confirmation never makes the office's open form stale. */
export async function confirmSheet(ctx: Context, sheet: Sheet): Promise<Sheet> {
  await refuseIfCancelled(ctx, sheet);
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

const NOT_CANCELLED = bookingNotCancelled('routesheets.bookingId');

/** A partner or a disabled account stays in the crew, but a sheet that waited for them would wait for ever. */
const CAN_CONFIRM = isAbleTo('confirm', routesheets, 'crew.userId');

const HAS_CONFIRMED = sql<boolean>`exists (
  select 1 from routesheet_confirmations as given
  where given."routesheetId" = routesheets.id and given.revision = routesheets.revision
    and given."userId" = crew."userId")`;

interface Answer {
  sheetId: number;
  userId: number;
  state: 'confirmed' | 'awaited' | 'excused';
}

async function loadAnswers(ctx: BaseContext, sheets: Sheet[]): Promise<Map<number, Answer[]>> {
  const bySheet = new Map(sheets.map(({ id }): [number, Answer[]] => [id, []]));
  for (const ids of inBatches([...bySheet.keys()])) {
    const { rows } = await sql<Answer>`
      select routesheets.id as "sheetId", crew."userId", case
        when ${HAS_CONFIRMED} then 'confirmed'
        when ${CAN_CONFIRM} and ${NOT_CANCELLED} then 'awaited'
        else 'excused' end as state
      from routesheets join routesheets_crew as crew on crew."parentId" = routesheets.id
      where ${isOneOf('routesheets.id', ids)} order by crew.position`.execute(ctx.db);
    for (const row of rows) bySheet.get(row.sheetId)?.push(row);
  }
  return bySheet;
}

export async function withConfirmations(
  ctx: BaseContext,
  sheets: Sheet[],
): Promise<ApiRecord<typeof routesheets>[]> {
  const answers = await loadAnswers(ctx, sheets);
  return sheets.map((sheet) => {
    if (sheet.status === 'draft') return { ...sheet, confirmedBy: [], awaited: [], confirmations: null };
    const whoIs = (wanted: Answer['state']): number[] =>
      (answers.get(sheet.id) ?? []).filter(({ state }) => state === wanted).map(({ userId }) => userId);
    const [confirmedBy, awaited] = [whoIs('confirmed'), whoIs('awaited')];
    const total = confirmedBy.length + awaited.length;
    return { ...sheet, confirmedBy, awaited, confirmations: total ? `${confirmedBy.length}/${total}` : null };
  });
}

async function stillToCome(ctx: BaseContext): Promise<Predicate> {
  return sql`routesheets.date >= ${await today(ctx)} and ${NOT_CANCELLED}`;
}

/** Published sheets that this person, or else anyone in the crew, has yet to confirm. */
export async function awaitingConfirmation(ctx: BaseContext, userId?: number): Promise<Predicate> {
  return sql`routesheets.status = 'published' and ${await stillToCome(ctx)} and exists (
    select 1 from routesheets_crew as crew
    where crew."parentId" = routesheets.id ${userId ? sql`and crew."userId" = ${userId}` : sql``}
      and ${CAN_CONFIRM} and not ${HAS_CONFIRMED})`;
}

export async function awaitingPublication(ctx: BaseContext): Promise<Predicate> {
  return sql`routesheets.status = 'draft' and ${await stillToCome(ctx)}
    and routesheets.date <= ${addDays(await today(ctx), PUBLISH_NOTICE_DAYS)}`;
}
