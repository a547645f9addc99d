import { bookings } from '@modules/bookings';
import { hasCancelledBooking } from '@modules/bookings/server';
import { contacts } from '@modules/contacts';
import { projects } from '@modules/projects';
import { loadHireable } from '@modules/users/server';
import { addressLines } from '@platform/domain/addresses';
import { conflict, refuseIfAny } from '@platform/domain/errors';
import { filterFields, isWritable, type Values } from '@platform/domain/fields';
import type { Row } from '@platform/domain/resource';
import { changedValues } from '@platform/server/audit';
import type { BaseContext } from '@platform/server/context';
import { getRowUnchecked } from '@platform/server/crud/get-rows';
import { inOrder } from '../domain/schedule';
import { routesheets } from '../resource';

export type Sheet = Row<typeof routesheets>;
type SheetValues = Values<typeof routesheets.fields>;

const CONTENT = filterFields(routesheets.fields, isWritable);

/** What a sheet leaves empty is taken from its booking; the crew only when the sheet is new. */
async function fromBooking(
  ctx: BaseContext,
  next: SheetValues,
  isNew: boolean,
): Promise<Partial<SheetValues>> {
  if (!next.bookingId) return {};
  const booking = await getRowUnchecked(ctx, bookings, next.bookingId);
  const always = {
    title: next.title ?? (await getRowUnchecked(ctx, projects, booking.projectId)).name,
    date: next.date ?? booking.date,
  };
  if (!isNew) return always;
  const lineup = booking.lineup.map(({ userId, jobCategory }) => ({
    userId,
    duty: jobCategory,
    phone: null,
  }));
  const venueId = next.venueId ?? booking.venueId;
  return {
    ...always,
    venueId,
    address: next.address ?? (venueId ? null : booking.place),
    crew: next.crew.length > 0 ? next.crew : lineup,
  };
}

/** Copied onto the sheet, because the crew cannot read the office's contacts. It follows a change of venue. */
async function loadAddress(ctx: BaseContext, sheet: SheetValues, previous?: Sheet): Promise<string | null> {
  const isOutdated = previous && sheet.venueId !== previous.venueId && sheet.address === previous.address;
  if (!sheet.venueId || (sheet.address && !isOutdated)) return sheet.address;
  return addressLines(await getRowUnchecked(ctx, contacts, sheet.venueId), ctx.locale).join(', ') || null;
}

export function checkPublishable({ stops, crew }: SheetValues): void {
  refuseIfAny({
    ...(stops.length === 0 && { stops: 'sheet_needs_stops' }),
    ...(crew.length === 0 && { crew: 'sheet_needs_crew' }),
  });
}

export async function refuseIfCancelled(ctx: BaseContext, sheet: SheetValues): Promise<void> {
  if (await hasCancelledBooking(ctx, sheet)) throw conflict('sheet_of_cancelled_booking');
}

/** Confirmations belong to a revision, so the next one starts with none. */
export function nextRelease(ctx: BaseContext, sheet: Sheet, changed: string[] = []): Partial<SheetValues> {
  const revision = (sheet.revision ?? 0) + 1;
  return {
    revision,
    releases: [...(sheet.releases ?? []), { revision, at: ctx.now.toISOString(), changed }],
  };
}

export async function prepareSheet(
  ctx: BaseContext,
  next: SheetValues,
  previous?: Sheet,
): Promise<SheetValues> {
  const sheet = { ...next, ...(await fromBooking(ctx, next, !previous)) };
  refuseIfAny({ ...(!sheet.title && { title: 'required' }), ...(!sheet.date && { date: 'required' }) });
  for (const [index, { userId }] of next.crew.entries()) {
    const isKnown = previous?.crew.some((member) => member.userId === userId);
    if (!isKnown) await loadHireable(ctx, userId, `crew.${index}.userId`);
  }
  sheet.address = await loadAddress(ctx, sheet, previous);
  sheet.stops = inOrder(sheet.date ?? '', sheet.stops);
  if (previous?.status !== 'published') return sheet;

  checkPublishable(sheet);
  const changed = Object.keys(changedValues(CONTENT, previous, sheet));
  if (changed.length === 0) return sheet;
  // A new version would call the crew to a job that is off.
  await refuseIfCancelled(ctx, sheet);
  return { ...sheet, ...nextRelease(ctx, previous, changed) };
}
