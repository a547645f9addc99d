import { bookings, type Booking } from '@modules/bookings';
import { loadCoveringContracts, type Contract } from '@modules/contracts/server';
import type { Billing } from '@modules/invoices';
import { routesheets } from '@modules/routesheets';
import { riskAnalysis } from '@modules/safety';
import { readSafetyOfBookings } from '@modules/safety/server';
import { settlements } from '@modules/settlements';
import { readBillings } from '@modules/settlements/server';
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
import { loadMissingDrafts } from './drafts';
import { moneyStandings, readsInvoicesOf } from './money';

const nameOf = (place: Booking['lineup'][number]): string => (place as Labelled).labels?.userId ?? '';

/** A member's checklist speaks of their own papers alone, as those are the only ones that they may read. */
function peopleOf({ actor }: Context, booking: Booking, hired: Map<number, Contract>): Person[] | undefined {
  const isMember = actor.role === 'user';
  const places = booking.lineup.filter(({ userId }) => !isMember || userId === actor.id);
  if (isMember && places.length === 0) return undefined;
  return places.map((place) => ({
    name: nameOf(place),
    isFreelance: (hired.get(place.userId) ?? place).contractType === 'freelance',
    contract: hired.get(place.userId),
  }));
}

/** A member reads no draft, and a guest only the sheets that carry them, so the rest is judged on all the day's. */
async function readSheets(ctx: Context, bookingId: number[]): Promise<(booking: Booking) => SheetFacts> {
  const all = await getRowsUnchecked(ctx, routesheets, { bookingId });
  const readable = await present(ctx, routesheets, await getRows(ctx, routesheets, { bookingId }));
  return ({ id, date, lineup }) => {
    const ofTheDay = all.filter((sheet) => sheet.bookingId === id && sheet.date === date);
    const crew = ofTheDay.flatMap((sheet) => sheet.crew);
    return {
      readable: readable.filter((sheet) => sheet.bookingId === id),
      hasDraft: ofTheDay.some(({ status }) => status === 'draft'),
      offSheet: lineup.filter(({ userId }) => !crew.some((member) => member.userId === userId)).map(nameOf),
    };
  };
}

/** Returns the facts of any of these bookings, with a few queries for them all. */
export async function readFacts(
  ctx: Context,
  all: Booking[],
  billingOf: (booking: Booking) => Billing,
): Promise<(booking: Booking) => Facts> {
  const bookingId = all.map(({ id }) => id);
  const switchedOff = await loadSwitchedOff(ctx);
  const contractsOf = await loadCoveringContracts(ctx, all);
  const safetyOf = isInUse(switchedOff, riskAnalysis.path) ? await readSafetyOfBookings(ctx, all) : undefined;
  const sheetsOf = isInUse(switchedOff, routesheets.path) ? await readSheets(ctx, bookingId) : undefined;
  const settled = await getRows(ctx, settlements, { bookingId });

  return (booking) => {
    const people = peopleOf(ctx, booking, contractsOf(booking));
    return {
      booking,
      ability: ctx.actor.ability,
      readerId: ctx.actor.id,
      people,
      safety: people && safetyOf?.(booking),
      sheets: sheetsOf?.(booking),
      billing: readsInvoicesOf(ctx, booking) ? billingOf(booking) : undefined,
      settlements: people && settled.filter((settlement) => settlement.bookingId === booking.id),
    };
  };
}

export async function readProgress(ctx: Context, id: number): Promise<Progress> {
  const booking = await readRecord(ctx, bookings, id);
  const factsOf = await readFacts(ctx, [booking], await readBillings(ctx, [booking]));
  const facts = factsOf(booking);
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
      (await loadMissingDrafts(ctx, booking)).length > 0,
    isToCome: booking.date > (await today(ctx)),
  };
}
