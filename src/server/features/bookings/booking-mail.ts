import { recordPath } from '@domain/resource';
import { routesheets } from '@domain/resources/production/routesheets';
import { bookings } from '@domain/resources/projects/bookings';
import { users } from '@domain/resources/users/users';
import type { BaseContext } from '@server/context';
import { loadRows } from '@server/crud/load-rows';
import { today } from '@server/settings/settings';
import { translator } from '@server/texts';
import { mailWithdrawal } from '../routesheets/sheet-mail';
import { mailUser } from '../users/account-mail';
import type { Booking } from './prepare-booking';

/** Tells the line-up, and whoever asked, to keep or free the date. One that has passed is news to nobody. */
export async function mailDecision(
  ctx: BaseContext,
  booking: Booking,
  decision: 'confirmed' | 'cancelled',
): Promise<void> {
  if (booking.date < (await today(ctx))) return;
  const concerned = [booking.requestedById, ...booking.lineup.map(({ userId }) => userId)];
  for (const person of await loadRows(ctx, users, { id: concerned, status: 'active' })) {
    const t = translator(person.language);
    await mailUser(ctx, person, {
      subject: t(`bookings.mail.${decision}.subject`, { name: booking.label }),
      paragraphs: [
        t(`bookings.mail.${decision}.body`, { name: booking.label }),
        ...(booking.cancelReason ? [booking.cancelReason] : []),
      ],
      link: { label: t('bookings.mail.link'), path: recordPath(bookings, booking.id) },
    });
  }
}

/** A sheet may carry people who are not in the line-up, such as a driver, and they would turn up too. */
export async function mailCancellation(ctx: BaseContext, booking: Booking): Promise<void> {
  await mailDecision(ctx, booking, 'cancelled');
  if (booking.date < (await today(ctx))) return;
  for (const sheet of await loadRows(ctx, routesheets, { bookingId: booking.id, status: 'published' })) {
    const others = sheet.crew.filter(
      ({ userId }) => !booking.lineup.some((place) => place.userId === userId),
    );
    await mailWithdrawal(ctx, sheet, others);
  }
}
