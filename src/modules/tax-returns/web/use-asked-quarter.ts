import { useSearchParams } from 'react-router';
import { dayAt } from '@platform/domain/dates';
import { quarterOf, shiftQuarter, type Quarter } from '@platform/domain/quarters';
import { useReader } from '@platform/web/runtime';

/** The quarter in the URL or, without one, the last that ended. */
export function useAskedQuarter(): Quarter {
  const { timeZone } = useReader();
  const [search] = useSearchParams();
  const last = shiftQuarter(quarterOf(dayAt(new Date(), timeZone)), -1);
  return {
    year: Number(search.get('year')) || last.year,
    quarter: Number(search.get('quarter')) || last.quarter,
  };
}
