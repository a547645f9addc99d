import type { OffsiteCopy } from '@platform/domain/backups';
import { DAY_MS, timestampAfter } from '@platform/domain/dates';

/** However old they are: after a long stop, or with a wrong clock, every copy would look out of date. */
const ALWAYS_KEPT = 7;

const monthNumber = (at: string): number => Number(at.slice(0, 4)) * 12 + Number(at.slice(5, 7));

/** Kept are all of the last days, and the first of this month and of each of the last months. `copies` is newest first. */
export function expiredCopies<Copy extends Pick<OffsiteCopy, 'at'>>(
  copies: readonly Copy[],
  { keepDays, keepMonths }: { keepDays: number; keepMonths: number },
  now: Date,
): Copy[] {
  const keptSince = timestampAfter(now, -keepDays * DAY_MS);
  const firstOfMonth = new Map(copies.map((copy) => [monthNumber(copy.at), copy]));
  const isMonthly = (copy: Copy): boolean =>
    firstOfMonth.get(monthNumber(copy.at)) === copy &&
    monthNumber(now.toISOString()) - monthNumber(copy.at) < keepMonths;
  return copies.slice(ALWAYS_KEPT).filter((copy) => copy.at < keptSince && !isMonthly(copy));
}
