/**
 * A cancelled invoice has declared its job already, and its corrective takes that back on a later day. The invoice
 * that replaces it counts on that day too, or the job's quarter and year would hold the job twice.
 */
import { sql } from 'kysely';
import { earlierOf, type Day } from '@platform/domain/dates';
import type { BaseContext } from '@platform/server/context';
import { isOneOf } from '@platform/server/crud/scope';
import { bookingsOf } from '../domain/booking-billing';
import type { Invoice } from './invoice';

/** The day of the last corrective of those invoices that are corrected to nothing. */
export async function loadCancellationDay({ db }: BaseContext, ids: number[]): Promise<Day | null> {
  const { rows } = await sql<{ day: Day | null }>`select max("listedOn") as day from invoices
    where status = 'issued' and "correctsId" in (
      select id from invoices where ${isOneOf('id', ids)} and "totalCents" + "correctedCents" = 0)`.execute(
    db,
  );
  return rows[0]?.day ?? null;
}

async function loadInvoicesOfJobs({ db }: BaseContext, bookingIds: number[]): Promise<number[]> {
  const isOfJob = isOneOf('bookingId', bookingIds);
  const { rows } = await sql<{ id: number }>`select id from invoices where ${isOfJob}
    union select "parentId" from invoices_lines where ${isOfJob}`.execute(db);
  return rows.map(({ id }) => id);
}

/** Null unless the draft replaces a cancelled invoice: as its duplicate, or for the same booking. */
export async function loadReplacementDay(
  ctx: BaseContext,
  draft: Invoice,
  date: Day,
  serviceDate: Day | null,
): Promise<Day | null> {
  if (draft.correctsId || !serviceDate) return null;
  const day =
    draft.countsOn ?? (await loadCancellationDay(ctx, await loadInvoicesOfJobs(ctx, bookingsOf(draft))));
  return day && day > serviceDate ? earlierOf(day, date) : null;
}
