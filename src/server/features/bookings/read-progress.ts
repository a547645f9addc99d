import { isOffered } from '@domain/ability';
import { checklistOf, type Facts, type Person } from '@domain/bookings/checklist';
import type { Progress } from '@domain/bookings/progress';
import type { Labelled } from '@domain/resource';
import { settlements } from '@domain/resources/bills/settlements';
import { routesheets } from '@domain/resources/production/routesheets';
import { bookings } from '@domain/resources/projects/bookings';
import type { Context } from '@server/context';
import { findRows } from '@server/crud/load-rows';
import { present, readRecord } from '@server/crud/read-records';
import { today } from '@server/settings/settings';
import { bookingSafety } from '../safety/booking-safety';
import { contractsByPerson, missingDrafts, standingInvoices } from './drafts';
import { moneyStandings, readsInvoicesOf } from './money';
import type { Booking } from './prepare-booking';

/** A member's checklist speaks of their own papers alone, as those are the only ones that they may read. */
async function peopleOf(ctx: Context, booking: Booking): Promise<Person[] | undefined> {
  const isMember = ctx.actor.role === 'user';
  const places = booking.lineup.filter(({ userId }) => !isMember || userId === ctx.actor.id);
  if (isMember && places.length === 0) return undefined;
  const hired = await contractsByPerson(ctx, booking);
  return places.map((place) => ({
    name: (place as Labelled).labels?.userId ?? '',
    isFreelance: (hired.get(place.userId) ?? place).contractType === 'freelance',
    contract: hired.get(place.userId),
  }));
}

async function factsOf(ctx: Context, booking: Booking): Promise<Facts> {
  const { ability, id: readerId } = ctx.actor;
  const own = { bookingId: booking.id };
  const people = await peopleOf(ctx, booking);
  return {
    booking,
    ability,
    readerId,
    people,
    safety: people && (await bookingSafety(ctx, booking)),
    sheets: await present(ctx, routesheets, await findRows(ctx, routesheets, own)),
    invoices: readsInvoicesOf(ctx, booking) ? await standingInvoices(ctx, booking.id) : undefined,
    settlements: people && (await findRows(ctx, settlements, own)),
  };
}

export async function readProgress(ctx: Context, id: number): Promise<Progress> {
  const booking = await readRecord(ctx, bookings, id);
  const [money = null] = await moneyStandings(ctx, [booking]);
  return {
    steps: checklistOf(await factsOf(ctx, booking)),
    money,
    lacksDrafts:
      isOffered(ctx.actor.ability, 'redraft', bookings, booking) &&
      (await missingDrafts(ctx, booking)).length > 0,
    isToCome: booking.date > (await today(ctx)),
  };
}
