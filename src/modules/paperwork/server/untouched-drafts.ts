/** What anyone has edited, signed, published or issued stays, and so does whatever was made by hand. */
import type { Booking } from '@modules/bookings';
import { contracts, coversDay, STANDING_TYPES } from '@modules/contracts';
import { invoices } from '@modules/invoices';
import { routesheets } from '@modules/routesheets';
import type { Resource, Row } from '@platform/domain/resource';
import type { Context } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { update } from '@platform/server/crud/operations';
import { discardUnchecked } from '@platform/server/crud/write-records';
import { refusingAs } from '@platform/server/explain-refusal';

declare module '@platform/server/db/tables' {
  interface Tables {
    /** What a booking drafted, and the version that it left: a draft still at that version is untouched. */
    booking_drafts: { bookingId: number; resource: string; recordId: number; version: number };
  }
}

export async function noteDraft(
  ctx: Context,
  bookingId: number,
  resource: Resource,
  { id, version }: Row,
): Promise<void> {
  await ctx.db
    .insertInto('booking_drafts')
    .values({ bookingId, resource: resource.name, recordId: id, version })
    .execute();
}

const noteOf = (resource: Resource, { id, version }: Row) => ({
  resource: resource.name,
  recordId: id,
  version,
});

export async function isUntouched(ctx: Context, resource: Resource, row: Row): Promise<boolean> {
  const note = ctx.db
    .selectFrom('booking_drafts')
    .select('version')
    .where((each) => each.and(noteOf(resource, row)));
  return Boolean(await note.executeTakeFirst());
}

/** Changes a draft because its booking changed, which does not count as touching it. */
export async function amendDraft(ctx: Context, resource: Resource, row: Row, changes: object): Promise<void> {
  const { version } = await refusingAs(ctx, row.label, update(ctx, resource, row.id, changes));
  await ctx.db
    .updateTable('booking_drafts')
    .set({ version })
    .where((each) => each.and(noteOf(resource, row)))
    .execute();
}

/** Unless another record points at it. Returns whether it went. */
export async function discardDraft(ctx: Context, resource: Resource, row: Row): Promise<boolean> {
  if (!(await discardUnchecked(ctx, resource, row))) return false;
  await ctx.db
    .deleteFrom('booking_drafts')
    .where('resource', '=', resource.name)
    .where('recordId', '=', row.id)
    .execute();
  return true;
}

async function removeUntouched(ctx: Context, resource: Resource, rows: Row[]): Promise<void> {
  for (const row of rows) if (await isUntouched(ctx, resource, row)) await discardDraft(ctx, resource, row);
}

export async function removeUntouchedDrafts(ctx: Context, { id }: Booking, kinds: Resource[]): Promise<void> {
  for (const resource of kinds)
    await removeUntouched(ctx, resource, await getRowsUnchecked(ctx, resource, { bookingId: id }));
}

/** Bookings are confirmed in any order. A standing contract drafted for a later one gives way to one that serves both. */
export async function removeLaterStandingDrafts(
  ctx: Context,
  { date }: Booking,
  people: number[],
): Promise<void> {
  const standing = await getRowsUnchecked(ctx, contracts, {
    professionalId: people,
    contractType: STANDING_TYPES,
  });
  await removeUntouched(
    ctx,
    contracts,
    standing.filter(({ startDate }) => startDate > date),
  );
}

/** Those made for another day, which release 0.1.0 left behind when a booking moved. */
export async function removeOutdatedDrafts(ctx: Context, { id: bookingId, date }: Booking): Promise<void> {
  const hired = await getRowsUnchecked(ctx, contracts, { bookingId });
  await removeUntouched(
    ctx,
    contracts,
    hired.filter((contract) => !coversDay(contract, date)),
  );
  const sheets = await getRowsUnchecked(ctx, routesheets, { bookingId });
  await removeUntouched(
    ctx,
    routesheets,
    sheets.filter((sheet) => sheet.date !== date),
  );
  const billed = await getRowsUnchecked(ctx, invoices, { bookingId });
  await removeUntouched(
    ctx,
    invoices,
    billed.filter(({ serviceDate }) => serviceDate !== date),
  );
}
