import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { isDay, type Day } from '@platform/domain/dates';
import { DayInput } from '@platform/web/crud/form/DayInput';

/** The period is in the URL, so that it can be linked to. */
export function usePeriod(): { from?: Day; to?: Day } {
  const [search] = useSearchParams();
  const dayIn = (name: string): Day | undefined => [search.get(name) ?? ''].find(isDay);
  return { from: dayIn('from'), to: dayIn('to') };
}

export function PeriodPicker({ names = ['from', 'to'] }: { names?: ('from' | 'to')[] }): ReactNode {
  const { t } = useTranslation();
  const [search, setSearch] = useSearchParams();
  const period = usePeriod();
  function choose(name: string, day: Day | null): void {
    const others = [...search].filter(([key]) => key !== name && key !== 'page');
    setSearch(day ? [...others, [name, day]] : others, { replace: true });
  }
  return (
    <div className="list-filters">
      {names.map((name) => (
        <div key={name}>
          <DayInput
            aria-label={t(`books.${name}`)}
            placeholder={t(`books.${name}`)}
            value={period[name]}
            onChange={(day) => choose(name, day)}
          />
        </div>
      ))}
    </div>
  );
}
