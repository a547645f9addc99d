import { useCustom } from '@refinedev/core';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { formatMoney } from '@platform/domain/numbers';
import { useAddressListState } from '@platform/web/crud/list/list-state';
import { useReader } from '@platform/web/runtime';
import type { Ageing } from '../domain/balance';

/** What is owed within the list's filters, by age. Each band narrows the list to its invoices. */
export function AgeingStrip(): ReactNode {
  const { t, locale } = useReader();
  const state = useAddressListState();
  const { view, ...filters } = state.filters;
  const data = useCustom<Ageing>({
    url: '/api/invoices/ageing',
    method: 'get',
    config: { query: filters },
    queryOptions: { placeholderData: keepPreviousData },
  }).query.data?.data;
  if (!data) return null;
  return (
    <div className="invoice-ageing" role="group" aria-label={t('invoices.ageing.title')}>
      {data.map(({ band, count, outstandingCents }) => (
        <button
          key={band}
          type="button"
          aria-pressed={view === band}
          data-late={band !== 'not_due' && count > 0}
          onClick={() => state.change({ view: view === band ? null : band })}
        >
          <small>{t(`invoices.views.${band}`)}</small>
          <strong className="figure">{formatMoney(outstandingCents, locale)}</strong>
          <small>{t('invoices.ageing.invoices', { count })}</small>
        </button>
      ))}
    </div>
  );
}
