import { sql } from 'kysely';
import { yearOf, type Day } from '@platform/domain/dates';
import type { BaseContext } from '@platform/server/context';

/**
 * Books and the documents behind them are kept for six years from the last entry (Código de Comercio, art. 30.1),
 * here taken as the year's end. That covers the five of a payslip (Orden de 27/12/1994, art. 3).
 */
const YEARS_KEPT = 6;

/** A table, the column that names the person, and the last day that a row is about. */
const DOCUMENTS = [
  ['contracts', 'professionalId', 'coalesce("endDate", "startDate")'],
  ['payrolls', 'professionalId', 'date'],
  ['journal', 'userId', 'date'],
  ['trips', 'travellerId', 'coalesce("endDate", "startDate")'],
  ['registrations', 'userId', 'coalesce("doneOn", date)'],
  ['health_monitoring', 'userId', 'coalesce("examOn", "offeredOn")'],
  ['training', 'userId', 'date'],
  ['ppe', 'userId', '"deliveredOn"'],
] as const;

/** The last day on which this person's documents must be kept. Null if they have none. */
export async function loadRetentionEnd({ db }: BaseContext, userId: number): Promise<Day | null> {
  const days = DOCUMENTS.map(
    ([table, person, day]) =>
      sql`select ${sql.raw(day)} as day from ${sql.table(table)} where ${sql.ref(person)} = ${userId}`,
  );
  const { rows } = await sql<{ last: Day | null }>`
    select max(day) as last from (${sql.join(days, sql` union all `)}) as documents`.execute(db);
  const last = rows[0]?.last;
  return last ? `${yearOf(last) + YEARS_KEPT}-12-31` : null;
}
