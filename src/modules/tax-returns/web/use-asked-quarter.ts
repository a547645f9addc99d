import { useSearchParams } from 'react-router';
import { quarterOf, shiftQuarter, type Quarter } from '@platform/domain/quarters';
import { useToday } from '@platform/web/runtime';

/** The quarter in the URL or, without one, the last that ended. */
export function useAskedQuarter(): Quarter {
  const today = useToday();
  const [search] = useSearchParams();
  const last = shiftQuarter(quarterOf(today), -1);
  return {
    year: Number(search.get('year')) || last.year,
    quarter: Number(search.get('quarter')) || last.quarter,
  };
}
