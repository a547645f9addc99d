import type { Generated } from 'kysely';
import { bookings, peopleOn, readsFeeOf, type Booking } from '@modules/bookings';
import { bookingLink } from '@modules/bookings/server';
import { loadOfficeIds, notify } from '@modules/notifications/server';
import { HOUR_MS } from '@platform/domain/dates';
import { forbidden } from '@platform/domain/errors';
import { isGranted } from '@platform/domain/roles';
import { parseValues } from '@platform/domain/validation/parse';
import { spend } from '@platform/server/auth/throttle';
import { inTransaction, type Context } from '@platform/server/context';
import { getRow } from '@platform/server/crud/get-rows';
import { COMMENT_FIELDS, type BookingComment } from '../domain/comment';

declare module '@platform/server/db/tables' {
  interface Tables {
    comments: Omit<BookingComment, 'id' | 'authorName'> & { id: Generated<number>; bookingId: number };
  }
}

const COMMENTS_PER_HOUR = 60;

const selectComments = ({ db }: Context) =>
  db
    .selectFrom('comments')
    .innerJoin('users', 'users.id', 'comments.authorId')
    .select(['comments.id', 'at', 'text', 'authorId', 'users.label as authorName'])
    .orderBy('comments.id');

/** The talk may be about the fee, so it is for those who may read that. */
async function loadDiscussed(ctx: Context, id: number): Promise<Booking> {
  const booking = await getRow(ctx, bookings, id);
  if (!readsFeeOf(ctx.actor, booking)) throw forbidden();
  return booking;
}

export async function readComments(ctx: Context, bookingId: number): Promise<BookingComment[]> {
  await loadDiscussed(ctx, bookingId);
  return selectComments(ctx).where('bookingId', '=', bookingId).execute();
}

export async function addComment(outer: Context, bookingId: number, input: unknown): Promise<BookingComment> {
  const { id: authorId, name: authorName, role } = outer.actor;
  const booking = await loadDiscussed(outer, bookingId);
  if (role === 'partner') throw forbidden();
  const { text } = parseValues(COMMENT_FIELDS, input);
  await spend(outer, [{ key: `comments of ${authorId}`, max: COMMENTS_PER_HOUR, windowMs: HOUR_MS }]);
  return inTransaction(outer, async (ctx) => {
    const values = { authorId, text, at: ctx.now.toISOString() };
    const { id } = await ctx.db
      .insertInto('comments')
      .values({ ...values, bookingId })
      .returning('id')
      .executeTakeFirstOrThrow();
    const readers = [...peopleOn(booking), ...(isGranted(role) ? [] : await loadOfficeIds(ctx))];
    notify(
      ctx,
      readers.filter((userId) => userId !== authorId),
      (t) => ({
        subject: t('comments.notice', { author: authorName, name: booking.label }),
        paragraphs: [text],
        link: bookingLink(t, booking),
      }),
    );
    return { id, authorName, ...values };
  });
}

export const loadOwnComments = (ctx: Context): Promise<object[]> =>
  selectComments(ctx).select('bookingId').where('authorId', '=', ctx.actor.id).execute();
