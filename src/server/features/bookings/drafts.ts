/** The documents that follow from a booking. Each is created as its own route would, with the actor's rights. */
import type { TFunction } from 'i18next';
import { sql } from 'kysely';
import { canOn } from '@domain/ability';
import { formatDay } from '@domain/dates';
import { isTemporary } from '@domain/employment';
import type { Resource, Row } from '@domain/resource';
import { resourceNamed } from '@domain/resources';
import { contracts } from '@domain/resources/bills/contracts';
import { invoices } from '@domain/resources/bills/invoices';
import { routesheets } from '@domain/resources/production/routesheets';
import { bookings } from '@domain/resources/projects/bookings';
import type { BaseContext, Context } from '@server/context';
import { loadRows } from '@server/crud/load-rows';
import { create } from '@server/crud/operations';
import { presentOne } from '@server/crud/read-records';
import { allOf, anyOf, isOneOf } from '@server/crud/scope';
import { findReferrer } from '@server/crud/write-records';
import { removeRow } from '@server/crud/write-rows';
import { translator } from '@server/texts';
import type { Contract } from '../contracts/prepare-contract';
import type { Booking } from './prepare-booking';

declare module '@server/db/tables' {
  interface Tables {
    /** What a booking drafted, and the version that it left: a draft still at that version is untouched. */
    booking_drafts: { bookingId: number; resource: string; recordId: number; version: number };
  }
}

const STANDING_TYPES = ['permanent', 'member'];

/** The contract under which each person of the line-up works: the booking's own, or one that stands on that day. */
export async function contractsByPerson(
  ctx: BaseContext,
  { id, date, lineup }: Booking,
): Promise<Map<number, Contract>> {
  const standing = lineup.filter(({ contractType }) => STANDING_TYPES.includes(contractType));
  const inForce = allOf([
    isOneOf(
      'professionalId',
      standing.map(({ userId }) => userId),
    ),
    isOneOf('contractType', STANDING_TYPES),
    sql`"startDate" <= ${date} and coalesce("endDate", ${date}) >= ${date}`,
  ]);
  const found = await loadRows(ctx, contracts, anyOf([isOneOf('bookingId', [id]), inForce]));
  // The last entry for a person stays: the booking's own over a standing one, and a signed one over a draft.
  const rank = (contract: Contract): number =>
    Number(contract.bookingId === id) * 2 + Number(contract.status === 'signed');
  return new Map(
    found.sort((a, b) => rank(a) - rank(b)).map((contract) => [contract.professionalId, contract]),
  );
}

/** Those that the actor may read, less correctives (their original carries the balance) and any corrected to nothing. */
export async function standingInvoices(
  ctx: Context,
  bookingId: number | number[],
): Promise<Row<typeof invoices>[]> {
  return (await loadRows(ctx, invoices, { bookingId })).filter(
    (invoice) =>
      !invoice.correctsId &&
      invoice.status !== 'corrected' &&
      canOn(ctx.actor.ability, 'read', invoices, invoice),
  );
}

async function draft(ctx: Context, booking: Booking, resource: Resource, values: object): Promise<void> {
  const { id, version } = await create(ctx, resource, { bookingId: booking.id, ...values });
  await ctx.db
    .insertInto('booking_drafts')
    .values({ bookingId: booking.id, resource: resource.name, recordId: id, version })
    .execute();
}

/** "Performance by Lúa de Xeada on 12/10/2026, Sala A Carboeira", short enough for any one-line field. */
async function describe(ctx: Context, t: TFunction, booking: Booking): Promise<string> {
  const { labels = {} } = await presentOne(ctx, bookings, booking);
  const brief = (text = ''): string => [...text].slice(0, 70).join('');
  const job = t('bookings.drafts.concept', {
    project: brief(labels.projectId),
    date: formatDay(booking.date),
  });
  return [job, brief(labels.venueId ?? booking.place ?? '')].filter(Boolean).join(', ');
}

/** The documents that the booking still lacks, each with the values that it starts with. */
export async function missingDrafts(ctx: Context, booking: Booking): Promise<[Resource, object][]> {
  const { id, date, startTime, projectId, producerId, chargeCents, lineup } = booking;
  const t = translator(ctx.locale);
  const concept = await describe(ctx, t, booking);
  const wanted: [Resource, object][] = [];

  const hired = await contractsByPerson(ctx, booking);
  for (const { userId, contractType, jobCategory } of lineup.filter((place) => !hired.has(place.userId))) {
    const temporaryReason = isTemporary(contractType) ? concept : null;
    const terms = {
      contractType,
      jobCategory,
      temporaryReason,
      startDate: date,
      endDate: date,
      daysWorked: 1,
    };
    wanted.push([contracts, { professionalId: userId, projectId, ...terms }]);
  }
  if ((await loadRows(ctx, routesheets, { bookingId: id })).length === 0) {
    wanted.push([
      routesheets,
      { stops: startTime ? [{ time: startTime, activity: t('bookings.drafts.show') }] : [] },
    ]);
  }
  if (chargeCents && (await standingInvoices(ctx, id)).length === 0) {
    const lines = [{ description: concept, quantity: 1, unitPriceCents: chargeCents }];
    wanted.push([invoices, { producerId, concept, projectId, serviceDate: date, lines }]);
  }
  return wanted;
}

/** Answers how many records it drafted. */
export async function draftMissing(ctx: Context, booking: Booking): Promise<number> {
  const wanted = await missingDrafts(ctx, booking);
  for (const [resource, values] of wanted) await draft(ctx, booking, resource, values);
  return wanted.length;
}

/** What anyone has edited, signed, published or issued stays, and so does whatever was made by hand. */
export async function removeUntouchedDrafts(ctx: Context, booking: Booking): Promise<void> {
  const drafted = await ctx.db
    .deleteFrom('booking_drafts')
    .where('bookingId', '=', booking.id)
    .returningAll()
    .execute();
  for (const { resource: name, recordId, version } of drafted) {
    const resource = resourceNamed(name);
    const [row] = await loadRows(ctx, resource, { id: recordId, version });
    if (row && !(await findReferrer(ctx, resource, recordId))) await removeRow(ctx, resource, row);
  }
}
