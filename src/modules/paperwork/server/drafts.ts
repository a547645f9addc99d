/** The documents that follow from a booking. Each is created as its own route would, with the actor's rights. */
import { bookings, lineupIds, type Booking } from '@modules/bookings';
import { contacts } from '@modules/contacts';
import { contracts, STANDING_TYPES } from '@modules/contracts';
import { placesWithoutContract } from '@modules/contracts/server';
import { invoices, usualExemptionFor } from '@modules/invoices';
import { routesheets } from '@modules/routesheets';
import { readBilling } from '@modules/settlements/server';
import { isTemporary } from '@modules/users';
import { formatDay } from '@platform/domain/dates';
import type { Cents } from '@platform/domain/numbers';
import type { Resource } from '@platform/domain/resource';
import type { Context } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { create } from '@platform/server/crud/operations';
import { presentOne } from '@platform/server/crud/read-records';
import { emit } from '@platform/server/events';
import { translator } from '@platform/server/texts';
import { agreedVatRequested } from './events';
import { noteDraft, removeLaterStandingDrafts } from './untouched-drafts';

/** "Performance by Lúa de Xeada on 12/10/2026, Sala A Carboeira", short enough for any one-line field. */
export async function describeJob(ctx: Context, booking: Booking, locale = ctx.locale): Promise<string> {
  const t = translator(locale);
  const { labels = {} } = await presentOne(ctx, bookings, { ...booking });
  const brief = (text = ''): string => [...text].slice(0, 70).join('');
  const job = t('bookings.drafts.concept', {
    project: brief(labels.projectId),
    date: formatDay(booking.date),
  });
  return [job, brief(labels.venueId ?? booking.place ?? '')].filter(Boolean).join(', ');
}

/** The line that bills this much of a booking, with the VAT that was quoted or else the producer's usual one. */
export async function invoiceLineFor(
  ctx: Context,
  booking: Booking,
  unitPriceCents: Cents,
  isRest: boolean,
): Promise<object> {
  const t = translator(ctx.locale);
  const job = await describeJob(ctx, booking);
  const concept = booking.status === 'cancelled' ? t('bookings.drafts.cancelled', { concept: job }) : job;
  const [producer] = await getRowsUnchecked(ctx, contacts, { id: booking.producerId });
  const quoted = (await emit(ctx, agreedVatRequested, booking)).find(Boolean);
  return {
    description: isRest ? t('bookings.drafts.rest', { concept }) : concept,
    quantity: 1,
    unitPriceCents,
    ...(quoted ?? { exemption: producer ? usualExemptionFor(producer) : null }),
  };
}

/** The documents that the booking still lacks, each with the values that it starts with. */
export async function loadMissingDrafts(ctx: Context, booking: Booking): Promise<[Resource, object][]> {
  const { id, date, startTime, projectId, producerId } = booking;
  const t = translator(ctx.locale);
  const concept = await describeJob(ctx, booking);
  const wanted: [Resource, object][] = [];

  for (const { userId, contractType, jobCategory } of await placesWithoutContract(ctx, booking)) {
    const temporaryReason = isTemporary(contractType) ? concept : null;
    const end = STANDING_TYPES.includes(contractType) ? {} : { endDate: date, daysWorked: 1 };
    const terms = { contractType, jobCategory, temporaryReason, startDate: date, ...end };
    wanted.push([contracts, { professionalId: userId, projectId, ...terms }]);
  }
  if ((await getRowsUnchecked(ctx, routesheets, { bookingId: id, date })).length === 0) {
    wanted.push([
      routesheets,
      { stops: startTime ? [{ time: startTime, activity: t('bookings.drafts.show') }] : [] },
    ]);
  }
  // While a draft is waiting, the rest is not known: it may be changed before it is issued.
  const { invoices: billed, invoicedCents, restCents } = await readBilling(ctx, booking);
  if (restCents > 0 && !billed.some(({ status }) => status === 'draft')) {
    const lines = [await invoiceLineFor(ctx, booking, restCents, invoicedCents > 0)];
    wanted.push([invoices, { producerId, concept, projectId, serviceDate: date, lines }]);
  }
  // A job that is off needs no staff, but may still be owed for.
  return wanted.filter(([resource]) => booking.status !== 'cancelled' || resource === invoices);
}

/** Returns how many records it drafted. */
export async function draftMissing(
  ctx: Context,
  booking: Booking,
  kinds: Resource[] = [contracts, routesheets, invoices],
): Promise<number> {
  const newStaff = (await placesWithoutContract(ctx, booking)).filter(({ contractType }) =>
    STANDING_TYPES.includes(contractType),
  );
  if (kinds.includes(contracts))
    await removeLaterStandingDrafts(ctx, booking, lineupIds({ lineup: newStaff }));
  const wanted = (await loadMissingDrafts(ctx, booking)).filter(([resource]) => kinds.includes(resource));
  for (const [resource, values] of wanted)
    await noteDraft(
      ctx,
      booking.id,
      resource,
      await create(ctx, resource, { bookingId: booking.id, ...values }),
    );
  return wanted.length;
}
