import type { ReactNode } from 'react';
import { formatMoney } from '@domain/numbers';
import type { Resource } from '@domain/resource';
import { fieldLabel } from '@domain/texts';
import { useApiQuery } from '../../providers/use-api';
import { useReader } from '../../runtime';
import type { Filters } from './use-records';

/** The sums of the whole filter, not only of the page. */
export function ListTotals({ resource, filters }: { resource: Resource; filters: Filters }): ReactNode {
  const { t, locale } = useReader();
  const { data } = useApiQuery<Record<string, number>>(`/api/${resource.name}/totals`, filters, {
    keepPrevious: true,
  });
  return (
    <dl className="list-totals" aria-label={t('list.totals')}>
      {resource.totals?.map((name) => (
        <div key={name}>
          <dt>{fieldLabel(t, resource.name, name)}</dt>
          <dd className="figure">{data?.[name] === undefined ? '…' : formatMoney(data[name], locale)}</dd>
        </div>
      ))}
    </dl>
  );
}
