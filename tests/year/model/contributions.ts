/** Social Security on one job or one month's salary. Nobody in the story earns under their group's own minimum. */
import { fraction, percent, total } from './arithmetic';

const EMPLOYER = 0;
const WORKER = 1;
export const FRESH_MONTH = { base: 0, gross: 0 };

function baseOf(gross: number, { hiredAs, days, isSupplement }, rates) {
  const forDays = (monthly: number) => fraction(monthly, days, 30);
  const band = rates.bands.find(([limit]) => gross <= limit)?.[1] ?? rates.topBandBase;
  const ceiling = hiredAs === 'artistic' ? band : forDays(rates.maximumBase);
  return Math.max(Math.min(gross, ceiling), isSupplement ? 0 : forDays(rates.minimumBase));
}

/** Art. 17: on pay above the maximum, in slices that end at 110% and 150% of it. */
function solidarityOn(gross: number, maximum: number, rates, side: number) {
  const edges = [maximum, percent(maximum, 110), percent(maximum, 150), Infinity];
  const slices = rates.solidarity.map((pair, index) =>
    percent(Math.max(0, Math.min(gross, edges[index + 1]) - edges[index]), pair[side]),
  );
  return total(slices);
}

/** `before` is what the person's earlier jobs of the month have earned, and have used of its maximum base. */
export function contributionsOn(gross: number, work, rates, before = FRESH_MONTH) {
  const base = Math.min(baseOf(gross, work, rates), rates.maximumBase - before.base);
  const unemployment = rates.unemployment[work.hiredAs === 'member' ? 'permanent' : 'temporary'];
  const pairs = [rates.common, rates.equity, unemployment, rates.training, rates.fogasa, rates.accidents];
  const isArtist = work.hiredAs === 'artistic';
  const maximum = isArtist ? rates.maximumBase : fraction(rates.maximumBase, work.days, 30);
  const earlier = isArtist ? before.gross : 0;
  const shareOf = (side: number) =>
    total(pairs, (pair) => percent(base, pair[side])) +
    solidarityOn(earlier + gross, maximum, rates, side) -
    solidarityOn(earlier, maximum, rates, side);
  const surcharge = work.hiredAs === 'fixed_term' ? rates.surcharge : 0;
  return { gross, base, employer: shareOf(EMPLOYER) + surcharge, worker: shareOf(WORKER) };
}

/** The largest gross pay whose cost fits, found by stepping down from the whole budget. */
export function contributionsWithin(budget: number, work, rates, before = FRESH_MONTH) {
  const fits = (gross: number) => gross + contributionsOn(gross, work, rates, before).employer <= budget;
  let gross = budget;
  for (const step of [10_00, 10, 1]) while (!fits(gross - step)) gross -= step;
  return contributionsOn(gross - 1, work, rates, before);
}
