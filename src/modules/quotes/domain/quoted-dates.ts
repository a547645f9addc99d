import type { Booking } from '@modules/bookings';
import { lineAmount } from '@modules/invoices';
import type { Day } from '@platform/domain/dates';
import { groupBy } from '@platform/domain/group-by';
import { allocate } from '@platform/domain/money';
import { sum } from '@platform/domain/numbers';
import type { Quote } from '../resource';

export const hasLapsed = ({ validUntil }: Pick<Quote, 'validUntil'>, today: Day): boolean =>
  validUntil !== null && validUntil < today;

/** The bookings that accepting makes: one for each day and time, with the undated lines shared evenly among them. */
export function quotedDates({
  lines,
}: Quote): Pick<Booking, 'date' | 'startTime' | 'venueId' | 'chargeCents'>[] {
  const dated = lines.flatMap((line) => (line.date ? { ...line, date: line.date } : []));
  // A line with no time, such as that day's travel, joins the day's first show.
  const timeOf = ({ date, startTime }: (typeof dated)[number]): string | null =>
    startTime ?? dated.find((other) => other.date === date && other.startTime)?.startTime ?? null;
  const shows = [...groupBy(dated, (line) => `${line.date} ${timeOf(line)}`).values()];
  const extras = allocate(
    sum(lines.filter(({ date }) => !date).map(lineAmount)),
    shows.map(() => 1),
  );
  return shows.flatMap((own, index) =>
    own.slice(0, 1).map((first) => ({
      date: first.date,
      startTime: timeOf(first),
      venueId: own.find(({ venueId }) => venueId)?.venueId ?? null,
      chargeCents: sum(own.map(lineAmount)) + (extras[index] ?? 0),
    })),
  );
}
