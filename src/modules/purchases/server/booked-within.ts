import { sql } from 'kysely';
import type { Period } from '@platform/domain/quarters';
import type { Predicate } from '@platform/server/db/tables';

/** The same day as `bookedOn`, in SQL. */
export const isBookedWithin = ({ from, to }: Period): Predicate =>
  sql`coalesce("receivedOn", date) between ${from} and ${to}`;
