/** What anyone has edited, signed, published or issued stays, and so does whatever was made by hand. */
import type { Booking } from '@modules/bookings';
import { contracts, coversDay, STANDING_TYPES } from '@modules/contracts';
import { invoices } from '@modules/invoices';
import { routesheets } from '@modules/routesheets';
import type { Resource, Row } from '@platform/domain/resource';
import type { Context } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { findReferrer } from '@platform/server/crud/write-records';
import { removeRow } from '@platform/server/crud/write-rows';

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

async function removeUntouched(
  ctx: Context,
  resource: Resource,
  rows: (Row & { bookingId: number | null })[],
): Promise<void> {
  for (const row of rows) {
    const drafted = await ctx.db
      .deleteFrom('booking_drafts')
      .where('bookingId', '=', row.bookingId)
      .where('resource', '=', resource.name)
      .where('recordId', '=', row.id)
      .returning('version')
      .executeTakeFirst();
    if (drafted?.version === row.version && !(await findReferrer(ctx, resource, row.id)))
      await removeRow(ctx, resource, row);
  }
}

export async function removeUntouchedDrafts(ctx: Context, { id }: Booking): Promise<void> {
  for (const resource of [contracts, routesheets, invoices])
    await removeUntouched(ctx, resource, await getRowsUnchecked(ctx, resource, { bookingId: id }));
}

/** Those made for another day, which would otherwise be signed, published or issued beside their replacements. */
export async function removeOutdatedDrafts(ctx: Context, { id, date }: Booking): Promise<void> {
  const own = { bookingId: id };
  const hired = await getRowsUnchecked(ctx, contracts, own);
  await removeUntouched(
    ctx,
    contracts,
    hired.filter((contract) => !coversDay(contract, date)),
  );
  const sheets = await getRowsUnchecked(ctx, routesheets, own);
  await removeUntouched(
    ctx,
    routesheets,
    sheets.filter((sheet) => sheet.date !== date),
  );
  const billed = await getRowsUnchecked(ctx, invoices, own);
  await removeUntouched(
    ctx,
    invoices,
    billed.filter(({ serviceDate }) => serviceDate !== date),
  );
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
