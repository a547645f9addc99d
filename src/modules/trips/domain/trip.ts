import type { RateTable } from '@modules/rate-tables';
import { daysBetween } from '@platform/domain/dates';
import type { Values } from '@platform/domain/fields';
import { timesQuantity } from '@platform/domain/money';
import type { Cents } from '@platform/domain/numbers';
import type { trips } from '../resource';

export type Claim = Pick<
  Values<typeof trips.fields>,
  | 'startDate'
  | 'endDate'
  | 'km'
  | 'kmRateCents'
  | 'tollsCents'
  | 'lodgingCents'
  | 'mealsCents'
  | 'overnight'
  | 'abroad'
>;

export interface TripSplit {
  mileageCents: Cents;
  totalCents: Cents;
  exemptCents: Cents;
  taxableCents: Cents;
}

export const daysAway = ({ startDate, endDate }: Claim): number =>
  daysBetween(startDate, endDate ?? startDate) + 1;

/** The higher limit is for days that end in a night away, which the day of return does not. */
export function mealsLimit(claim: Claim, table: RateTable): number {
  const days = daysAway(claim);
  const nights = claim.overnight ? Math.max(1, days - 1) : 0;
  return claim.abroad
    ? nights * table.mealAbroadOvernightCents + (days - nights) * table.mealAbroadCents
    : nights * table.mealOvernightCents + (days - nights) * table.mealCents;
}

/** IRPF regulation, art. 9: mileage and meals are exempt up to a limit; tolls, fares and lodging in full. */
export function splitTrip(claim: Claim, table: RateTable): TripSplit {
  const km = claim.km ?? 0;
  const mealsCents = claim.mealsCents ?? 0;
  const mileageCents = timesQuantity(claim.kmRateCents ?? table.kmCents, km);
  const totalCents = mileageCents + mealsCents + (claim.tollsCents ?? 0) + (claim.lodgingCents ?? 0);
  const taxableCents =
    Math.max(0, mileageCents - timesQuantity(table.kmCents, km)) +
    Math.max(0, mealsCents - mealsLimit(claim, table));
  return { mileageCents, totalCents, exemptCents: totalCents - taxableCents, taxableCents };
}
