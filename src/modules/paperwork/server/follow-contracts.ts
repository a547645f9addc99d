import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import { bookings, byStart, type Booking, type BookingChange } from '@modules/bookings';
import { inLineup } from '@modules/bookings/server';
import { contracts, coversDay, STANDING_TYPES } from '@modules/contracts';
import { contractsByPerson, type Contract } from '@modules/contracts/server';
import { addDays, daysBetween } from '@platform/domain/dates';
import type { Context } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { runAction } from '@platform/server/crud/operations';
import { allOf } from '@platform/server/crud/scope';
import { draftMissing } from './drafts';
import type { Reword } from './reword';
import { amendDraft, discardDraft } from './untouched-drafts';

const isOnlyDraft = ({ status, signedCopyId, acceptances }: Contract): boolean =>
  status === 'draft' && !signedCopyId && acceptances.length === 0;

const isStanding = ({ contractType }: Contract): boolean => STANDING_TYPES.includes(contractType);

/** Links a standing contract to another booking that relies on it. Returns whether there is one. */
async function handOver(ctx: Context, contract: Contract): Promise<boolean> {
  if (!isStanding(contract) || contract.settled || contract.status === 'annulled') return false;
  const others = await getRowsUnchecked(
    ctx,
    bookings,
    allOf([
      sql`status in ('confirmed', 'done') and id <> ${contract.bookingId} and date >= ${contract.startDate}`,
      inLineup(contract.professionalId),
    ]),
  );
  for (const other of others.sort(byStart)) {
    if ((await contractsByPerson(ctx, other)).get(contract.professionalId)?.id !== contract.id) continue;
    const link = { projectId: other.projectId, bookingId: other.id };
    if (contract.status === 'draft') await amendDraft(ctx, contracts, contract, link);
    else await runAction(ctx, contracts, contract.id, 'link', link);
    return true;
  }
  return false;
}

export async function handOverStandingContracts(ctx: Context, { id }: Booking): Promise<void> {
  for (const contract of await getRowsUnchecked(ctx, contracts, { bookingId: id }))
    await handOver(ctx, contract);
}

function datesAfter(contract: Contract, { before, after }: BookingChange): Partial<Contract> {
  if (!coversDay(contract, before.date) && !isStanding(contract)) return {};
  if (isStanding(contract)) return after.date < contract.startDate ? { startDate: after.date } : {};
  const days = daysBetween(before.date, after.date);
  return {
    startDate: addDays(contract.startDate, days),
    endDate: contract.endDate && addDays(contract.endDate, days),
  };
}

/** Drafts follow or go. What is signed stays, and the booking warns of it. */
export async function followContracts(ctx: Context, change: BookingChange, reword: Reword): Promise<void> {
  const { before, after } = change;
  for (const contract of await getRowsUnchecked(ctx, contracts, { bookingId: after.id })) {
    const [was, is] = [before, after].map(({ lineup }) =>
      lineup.find(({ userId }) => userId === contract.professionalId),
    );
    if (!was) continue;
    const isRetyped = is && is.contractType !== was.contractType && is.contractType !== contract.contractType;
    if (!is || isRetyped) {
      if (!(await handOver(ctx, contract)) && isOnlyDraft(contract))
        await discardDraft(ctx, contracts, contract);
    } else if (isOnlyDraft(contract)) {
      await amendDraft(ctx, contracts, contract, {
        ...datesAfter(contract, change),
        temporaryReason: reword(contract.temporaryReason),
        ...(is.jobCategory !== was.jobCategory && { jobCategory: is.jobCategory }),
      });
    }
  }
  if (before.date !== after.date || !isDeepStrictEqual(before.lineup, after.lineup))
    await draftMissing(ctx, after, [contracts]);
}
