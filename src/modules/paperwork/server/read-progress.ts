import { bookings, type Booking } from '@modules/bookings';
import { contractsByPerson } from '@modules/contracts/server';
import { routesheets } from '@modules/routesheets';
import { riskAnalysis } from '@modules/safety';
import { bookingSafety } from '@modules/safety/server';
import { settlements } from '@modules/settlements';
import { readBilling } from '@modules/settlements/server';
import { isOffered } from '@platform/domain/ability';
import type { Labelled } from '@platform/domain/resource';
import { isInUse } from '@platform/domain/switches';
import type { Context } from '@platform/server/context';
import { getRows, getRowsUnchecked } from '@platform/server/crud/get-rows';
import { present, readRecord } from '@platform/server/crud/read-records';
import { today } from '@platform/server/settings/settings';
import { loadSwitchedOff } from '@platform/server/settings/switches';
import { checklistOf, type Facts, type Person, type SheetFacts } from '../domain/checklist';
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

/** A member reads no draft, and a guest only the sheets that carry them, so the rest is judged on all the day's. */
async function sheetsOf(ctx: Context, { id, date, lineup }: Booking): Promise<SheetFacts> {
  const all = await getRowsUnchecked(ctx, routesheets, { bookingId: id, date });
  const crew = all.flatMap((sheet) => sheet.crew);
  return {
    readable: await present(ctx, routesheets, await getRows(ctx, routesheets, { bookingId: id })),
    hasDraft: all.some(({ status }) => status === 'draft'),
    offSheet: lineup.filter(({ userId }) => !crew.some((member) => member.userId === userId)).map(nameOf),
  };
}

export async function factsOf(ctx: Context, booking: Booking): Promise<Facts> {
  const { ability, id: readerId } = ctx.actor;
  const own = { bookingId: booking.id };
  const people = await peopleOf(ctx, booking);
  const switchedOff = await loadSwitchedOff(ctx);
  return {
    booking,
    ability,
    readerId,
    people,
    safety: people && isInUse(switchedOff, riskAnalysis.path) ? await bookingSafety(ctx, booking) : undefined,
    sheets: isInUse(switchedOff, routesheets.path) ? await sheetsOf(ctx, booking) : undefined,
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
