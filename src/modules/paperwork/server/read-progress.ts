import { bookings, type Booking } from '@modules/bookings';
import { contractsByPerson } from '@modules/contracts/server';
import { routesheets } from '@modules/routesheets';
import { bookingSafety } from '@modules/safety/server';
import { settlements } from '@modules/settlements';
import { readBilling } from '@modules/settlements/server';
import { isOffered } from '@platform/domain/ability';
import type { Labelled } from '@platform/domain/resource';
import type { Context } from '@platform/server/context';
import { getRows, getRowsUnchecked } from '@platform/server/crud/get-rows';
import { present, readRecord } from '@platform/server/crud/read-records';
import { today } from '@platform/server/settings/settings';
import { checklistOf, type Facts, type Person } from '../domain/checklist';
import type { Progress } from '../domain/progress';
import { missingDrafts } from './drafts';
import { moneyStandings, readsInvoicesOf } from './money';

const nameOf = (place: Booking['lineup'][number]): string => (place as Labelled).labels?.userId ?? '';

/** A member's checklist speaks of their own papers alone, as those are the only ones that they may read. */
async function peopleOf(ctx: Context, booking: Booking): Promise<Person[] | undefined> {
  const isMember = ctx.actor.role === 'user';
  const places = booking.lineup.filter(({ userId }) => !isMember || userId === ctx.actor.id);
  if (isMember && places.length === 0) return undefined;
  const hired = await contractsByPerson(ctx, booking);
  return places.map((place) => ({
    name: nameOf(place),
    isFreelance: (hired.get(place.userId) ?? place).contractType === 'freelance',
    contract: hired.get(place.userId),
  }));
}

/** Judged on all the day's sheets, as a guest reads only those that carry them. */
async function offSheet(ctx: Context, { id, date, lineup }: Booking): Promise<string[]> {
  const crew = (await getRowsUnchecked(ctx, routesheets, { bookingId: id, date })).flatMap(
    (sheet) => sheet.crew,
  );
  return lineup.filter(({ userId }) => !crew.some((member) => member.userId === userId)).map(nameOf);
}

export async function factsOf(ctx: Context, booking: Booking): Promise<Facts> {
  const { ability, id: readerId } = ctx.actor;
  const own = { bookingId: booking.id };
  const people = await peopleOf(ctx, booking);
  return {
    booking,
    ability,
    readerId,
    people,
    safety: people && (await bookingSafety(ctx, booking)),
    sheets: await present(ctx, routesheets, await getRows(ctx, routesheets, own)),
    offSheet: await offSheet(ctx, booking),
    billing: readsInvoicesOf(ctx, booking) ? await readBilling(ctx, booking) : undefined,
    settlements: people && (await getRows(ctx, settlements, own)),
  };
}

export async function readProgress(ctx: Context, id: number): Promise<Progress> {
  const booking = await readRecord(ctx, bookings, id);
  const facts = await factsOf(ctx, booking);
  const [money = null] = await moneyStandings(ctx, [booking]);
  return {
    steps: checklistOf(facts),
    billing: facts.billing && {
      invoicedCents: facts.billing.invoicedCents,
      collectedCents: facts.billing.collectedCents,
      excessCents: facts.billing.excessCents,
    },
    money,
    lacksDrafts:
      isOffered(ctx.actor.ability, 'redraft', bookings, booking) &&
      (await missingDrafts(ctx, booking)).length > 0,
    isToCome: booking.date > (await today(ctx)),
  };
}
