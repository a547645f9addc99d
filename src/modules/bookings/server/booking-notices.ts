import type { TFunction } from 'i18next';
import { sql } from 'kysely';
import type { Absence } from '@modules/availability/server';
import { loadOfficeIds, notify } from '@modules/notifications/server';
import { users } from '@modules/users';
import type { User } from '@modules/users/server';
import { daysBetween, formatDay } from '@platform/domain/dates';
import { pickFields, type AnyValues, type Fields } from '@platform/domain/fields';
import { formatValue, type Reader } from '@platform/domain/format-value';
import { recordPath, type Labelled } from '@platform/domain/resource';
import { fieldLabel } from '@platform/domain/texts';
import type { BaseContext, Context } from '@platform/server/context';
import { getRowsUnchecked, getRowUnchecked } from '@platform/server/crud/get-rows';
import { attachLabels } from '@platform/server/crud/labels';
import { allOf } from '@platform/server/crud/scope';
import type { Mail } from '@platform/server/mail/queue-mail';
import { readerOf, today } from '@platform/server/settings/settings';
import { lineupChanges, peopleOn, type BookingChange } from '../domain/people';
import { bookings, type Booking } from '../resource';
import { inLineup } from './own-jobs';

type News =
  | 'confirmed'
  | 'cancelled'
  | 'declined'
  | 'removed'
  | 'moved'
  | 'changed'
  | 'out'
  | 'requested'
  | 'amended'
  | 'withdrawn';

/** A request for a day that is this near cannot wait for a digest. */
const URGENT_DAYS = 2;

export const bookingLink = (t: TFunction, { id }: Booking): Mail['link'] => ({
  label: t('bookings.mail.link'),
  path: recordPath(bookings, id),
});

function notifyOfBooking(
  ctx: BaseContext,
  people: (number | null)[],
  booking: Booking,
  news: News,
  {
    values = {},
    urgent = true,
    details,
  }: { values?: object; urgent?: boolean; details?: (t: TFunction, person: User) => string } = {},
): void {
  const replace = { name: booking.label, ...values };
  // The booking is gone, or is no longer theirs to open.
  const isOutOfReach = news === 'removed' || news === 'out';
  notify(ctx, people, (t, person) => ({
    urgent,
    about: news === 'removed' ? undefined : { resource: bookings, id: booking.id },
    subject: t(`bookings.mail.${news}.subject`, { replace }),
    paragraphs: [
      t(`bookings.mail.${news}.body`, { replace }),
      details?.(t, person) ?? '',
      booking.cancelReason ?? '',
    ],
    link: isOutOfReach ? undefined : bookingLink(t, booking),
  }));
}

/** A job that has passed is news to nobody. */
export async function announceToLineup(
  ctx: BaseContext,
  booking: Booking,
  news: 'confirmed' | 'cancelled',
): Promise<void> {
  if (booking.date >= (await today(ctx))) notifyOfBooking(ctx, peopleOn(booking), booking, news);
}

export const announceToRequester = (ctx: BaseContext, booking: Booking, news: 'declined' | 'removed'): void =>
  notifyOfBooking(ctx, [booking.requestedById], booking, news);

export async function announceToOffice(
  ctx: Context,
  booking: Booking,
  news: 'requested' | 'amended' | 'withdrawn',
): Promise<void> {
  const urgent = daysBetween(await today(ctx), booking.date) <= URGENT_DAYS;
  notifyOfBooking(ctx, await loadOfficeIds(ctx), booking, news, {
    urgent,
    values: { member: ctx.actor.name },
  });
}

const TERMS = pickFields(bookings.fields, ['date', 'startTime', 'venueId', 'place', 'chargeCents']);
const OWN_TERMS = pickFields(bookings.fields.lineup.fields, ['jobCategory', 'contractType', 'share']);

function describeDifferences(reader: Reader, fields: Fields, before: AnyValues, after: AnyValues): string[] {
  return Object.entries(fields)
    .filter(([name]) => before[name] !== after[name])
    .map(([name, field]) => {
      const texts = [before, after].map(
        (record) => formatValue(reader, bookings.name, name, field, record) || '—',
      );
      return `${fieldLabel(reader.t, bookings.name, name)}: ${texts.join(' → ')}`;
    });
}

/** Each person hears what changed for them: a newcomer of a job, a leaver that they are out, the rest of the differences. */
export async function announceChange(ctx: BaseContext, change: BookingChange): Promise<void> {
  const day = await today(ctx);
  if (change.before.date < day && change.after.date < day) return;
  const { before, after } = structuredClone(change);
  await attachLabels(ctx, bookings.fields, [before, after]);
  const { joined, left, stayed } = lineupChanges(change);
  notifyOfBooking(ctx, joined, after, 'confirmed');
  notifyOfBooking(ctx, left, before, 'out');

  const office = await readerOf(ctx);
  const placeOf = ({ lineup }: Booking, id: number): AnyValues =>
    lineup.find(({ userId }) => userId === id) ?? {};
  const names = (booking: Booking): string =>
    booking.lineup.map((place) => (place as Labelled).labels?.userId).join(', ');
  const differences = (reader: Reader, id: number): string[] => [
    ...describeDifferences(reader, TERMS, before, after),
    ...describeDifferences(reader, OWN_TERMS, placeOf(before, id), placeOf(after, id)),
    ...(joined.length + left.length > 0
      ? [`${fieldLabel(reader.t, bookings.name, 'lineup')}: ${names(after)}`]
      : []),
  ];
  const concerned = peopleOn(after).filter(
    (id) => id && (stayed.includes(id) || ![...joined, ...left].includes(id)),
  );
  notifyOfBooking(
    ctx,
    concerned.filter((id) => id && differences(office, id).length > 0),
    after,
    before.date === after.date ? 'changed' : 'moved',
    {
      values: { before: formatDay(before.date), after: formatDay(after.date) },
      details: (t, { id, language }) => differences({ ...office, t, locale: language }, id).join('\n'),
    },
  );
}

/** Someone has marked as off a day on which they are to work. */
export async function announceClashes(ctx: Context, { userId, startDate, endDate }: Absence): Promise<void> {
  const clashes = await getRowsUnchecked(
    ctx,
    bookings,
    allOf([
      sql`status = 'confirmed' and date between ${startDate} and ${endDate ?? startDate}`,
      inLineup(userId),
    ]),
  );
  if (clashes.length === 0) return;
  const { label: person } = await getRowUnchecked(ctx, users, userId ?? 0);
  const office = await loadOfficeIds(ctx);
  for (const booking of clashes)
    notify(ctx, office, (t) => ({
      subject: t('warnings.person_away', { name: person }),
      paragraphs: [booking.label],
      link: bookingLink(t, booking),
    }));
}
