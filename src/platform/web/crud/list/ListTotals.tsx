import { useCustom } from '@refinedev/core';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { formatMoney } from '@platform/domain/numbers';
import type { Resource } from '@platform/domain/resource';
import { fieldLabel, optionLabel } from '@platform/domain/texts';
import { useReader } from '../../runtime';
import type { Filters } from './use-records';

interface ListTotalsProps {
  resource: Resource;
  filters: Filters;
  /** How many rows match the filters, counted or not. */
  rowCount: number;
}

/** The sums over all pages. Rows such as drafts are left out, with a note, unless the filter asks for their status. */
export function ListTotals({ resource, filters, rowCount }: ListTotalsProps): ReactNode {
  const { t, locale } = useReader();
  const uncounted = (!filters.status && resource.uncounted) || [];
  const { query } = useCustom<Record<string, number>>({
    url: `/api/${resource.name}/totals`,
    method: 'get',
    config: { query: { ...filters, status_ne: [filters.status_ne ?? [], uncounted].flat() } },
    queryOptions: { placeholderData: keepPreviousData },
  });
  const sums = query.data?.data;
  const leftOut = uncounted.length > 0 && !query.isPlaceholderData ? rowCount - (sums?.count ?? rowCount) : 0;
  const statuses = uncounted.map((status) => optionLabel(t, resource.name, 'status', status).toLowerCase());
  return (
    <div>
      <dl className="list-totals" aria-label={t('list.totals')}>
        {resource.totals?.map((name) => (
          <div key={name}>
            <dt>{fieldLabel(t, resource.name, name)}</dt>
            <dd className="figure">{sums?.[name] === undefined ? '…' : formatMoney(sums[name], locale)}</dd>
          </div>
        ))}
      </dl>
      {leftOut > 0 && (
        <p className="list-note">{t('list.uncounted', { rows: leftOut, statuses: statuses.join(', ') })}</p>
      )}
    </div>
  );
}
