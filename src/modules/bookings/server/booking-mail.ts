import { users } from '@modules/users';
import { mailUser } from '@modules/users/server';
import { formatDay, type Day } from '@platform/domain/dates';
import { recordPath } from '@platform/domain/resource';
import type { BaseContext } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { today } from '@platform/server/settings/settings';
import { translator } from '@platform/server/texts';
import { bookings, type Booking } from '../resource';

async function mailLineup(
  ctx: BaseContext,
  booking: Booking,
  news: 'confirmed' | 'cancelled' | 'moved',
  values: Record<string, string> = {},
): Promise<void> {
  const concerned = [booking.requestedById, ...booking.lineup.map(({ userId }) => userId)];
  for (const person of await getRowsUnchecked(ctx, users, { id: concerned, status: 'active' })) {
    const t = translator(person.language);
    await mailUser(ctx, person, {
      about: { resource: bookings, id: booking.id },
      subject: t(`bookings.mail.${news}.subject`, { name: booking.label }),
      paragraphs: [
        t(`bookings.mail.${news}.body`, { name: booking.label, ...values }),
        ...(booking.cancelReason ? [booking.cancelReason] : []),
      ],
      link: { label: t('bookings.mail.link'), path: recordPath(bookings, booking.id) },
    });
  }
}

/** Tells the line-up, and whoever asked, to keep the date. One that has passed is news to nobody. */
export async function mailConfirmation(ctx: BaseContext, booking: Booking): Promise<void> {
  if (booking.date >= (await today(ctx))) await mailLineup(ctx, booking, 'confirmed');
}

/** Unless both days have passed, there is one to free or one to keep. */
export async function mailMove(ctx: BaseContext, booking: Booking, from: Day): Promise<void> {
  const day = await today(ctx);
  if (from < day && booking.date < day) return;
  await mailLineup(ctx, booking, 'moved', { before: formatDay(from), after: formatDay(booking.date) });
}

export async function mailCancellation(ctx: BaseContext, booking: Booking): Promise<void> {
  if (booking.date >= (await today(ctx))) await mailLineup(ctx, booking, 'cancelled');
}
