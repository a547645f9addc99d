import { sql } from 'kysely';
import type { Period } from '@platform/domain/quarters';
import type { Predicate } from '@platform/server/db/tables';

/** The same day as `accrualDayOf`, in SQL, for a table of invoices under the name `i`. */
export const accruesWithin = ({ from, to }: Period): Predicate =>
  sql`i."listedOn" >= ${from} and coalesce(i."countsOn",
    case when i."correctsId" is null and i."serviceDate" < i."listedOn" then i."serviceDate" else i."listedOn" end)
    between ${from} and ${to}`;

/** A draft belongs to its own date or else to that of the job, whenever it was typed. A corrective's job is long past. */
export const isDraftOf = ({ from, to }: Period): Predicate =>
  sql`status = 'draft' and coalesce(date, "countsOn", case when "correctsId" is null
    then coalesce("serviceDate", (select date from bookings where bookings.id = invoices."bookingId")) end,
    "listedOn") between ${from} and ${to}`;
