import './home.css';
import { useCustom } from '@refinedev/core';
import { keepPreviousData } from '@tanstack/react-query';
import { Pagination } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router';
import { invoices } from '@modules/invoices';
import { formatDay, isDay } from '@platform/domain/dates';
import { formatMoney } from '@platform/domain/numbers';
import { recordPath } from '@platform/domain/resource';
import { DayInput } from '@platform/web/crud/form/DayInput';
import { useAddressListState } from '@platform/web/crud/list/list-state';
import { DataTable } from '@platform/web/layout/DataTable';
import { Page, Panel } from '@platform/web/layout/Page';
import { EmptyState, Loaded } from '@platform/web/layout/States';
import { useRuntime } from '@platform/web/runtime';
import { PAYMENTS_PAGE_SIZE, type Payments } from '../domain/homepage';

function PaymentsTable({ rows }: Payments): ReactNode {
  const { t } = useTranslation();
  return (
    <DataTable
      rows={rows}
      columns={[
        { title: t('fields.date'), cell: ({ date }) => formatDay(date) },
        {
          title: t('invoices.one'),
          cell: ({ invoiceId, code }) => <Link to={recordPath(invoices, invoiceId)}>{code}</Link>,
        },
        { title: t('fields.producerId'), cell: ({ producer }) => producer },
        { title: t('homepage.payments.amount'), cents: ({ amountCents }) => amountCents },
      ]}
    />
  );
}

export default function PaymentsPage(): ReactNode {
  const { t } = useTranslation();
  const { locale } = useRuntime();
  const [search] = useSearchParams();
  const { page, change } = useAddressListState();
  const [from, to] = ['from', 'to'].map((name) => search.getAll(name).find(isDay));
  const { query } = useCustom<Payments>({
    url: '/api/homepage/payments',
    method: 'get',
    config: { query: { from, to, page } },
    queryOptions: { placeholderData: keepPreviousData },
  });
  return (
    <Page title={t('homepage.payments.title')} description={t('homepage.payments.description')}>
      <Panel>
        <div className="payments-period">
          <label>
            {t('list.from')}
            <DayInput value={from} onChange={(day) => change({ from: day })} />
          </label>
          <label>
            {t('list.until')}
            <DayInput value={to} onChange={(day) => change({ to: day })} />
          </label>
        </div>
        <Loaded query={query}>
          {(payments) =>
            payments.count === 0 ? (
              <EmptyState text={t('list.noMatches')} />
            ) : (
              <>
                <PaymentsTable {...payments} />
                <div className="list-footer">
                  <dl className="list-totals">
                    <div>
                      <dt>{t('homepage.series.collected')}</dt>
                      <dd className="figure">{formatMoney(payments.cents, locale)}</dd>
                    </div>
                  </dl>
                  <Pagination
                    current={page}
                    pageSize={PAYMENTS_PAGE_SIZE}
                    total={payments.count}
                    showLessItems
                    showSizeChanger={false}
                    onChange={(next) => change({ page: next })}
                  />
                </div>
              </>
            )
          }
        </Loaded>
      </Panel>
    </Page>
  );
}
