import { useCustom } from '@refinedev/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatMoney, type Cents } from '@platform/domain/numbers';
import ListPage from '@platform/web/crud/list/ListPage';
import { useReader } from '@platform/web/runtime';
import { quotes } from '../resource';

function Outcome({ view }: { view: string }): ReactNode {
  const { t, locale } = useReader();
  const { query } = useCustom<{ count: number; taxBaseCents: Cents }>({
    url: '/api/quotes/totals',
    method: 'get',
    config: { query: { view } },
  });
  const { count = 0, taxBaseCents = 0 } = query.data?.data ?? {};
  return (
    <div>
      <dt>
        <Link to={`?view=${view}`}>
          {t(`quotes.views.${view}`)} ({count})
        </Link>
      </dt>
      <dd className="figure">{formatMoney(taxBaseCents, locale)}</dd>
    </div>
  );
}

export default function QuoteListPage(): ReactNode {
  const outcomes = (
    <dl className="key-figures">
      {quotes.views.map((view) => (
        <Outcome key={view} view={view} />
      ))}
    </dl>
  );
  return <ListPage resource={quotes} above={outcomes} />;
}
