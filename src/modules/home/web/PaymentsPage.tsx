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
import { Page, Panel } from '@platform/web/layout/Page';
import { EmptyState, Loaded } from '@platform/web/layout/States';
import { useApiQuery } from '@platform/web/providers/use-api';
import { useRuntime } from '@platform/web/runtime';
import { PAYMENTS_PAGE_SIZE, type Payments } from '../domain/homepage';
import './home.css';

function PaymentsTable({ rows }: Payments): ReactNode {
  const { t } = useTranslation();
  const { locale } = useRuntime();
  const titles = {
    date: t('fields.date'),
    invoice: t('invoices.one'),
    producer: t('fields.producerId'),
    amount: t('homepage.payments.amount'),
  };
  return (
    <table className="plain-table">
      <thead>
        <tr>
          <th>{titles.date}</th>
          <th>{titles.invoice}</th>
          <th>{titles.producer}</th>
          <th className="numeric">{titles.amount}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ invoiceId, position, code, producer, date, amountCents }) => (
          <tr key={`${invoiceId}/${position}`}>
            <td data-label={titles.date}>{formatDay(date)}</td>
            <td data-label={titles.invoice}>
              <Link to={recordPath(invoices, invoiceId)}>{code}</Link>
            </td>
            <td data-label={titles.producer}>{producer}</td>
            <td data-label={titles.amount} className="numeric">
              {formatMoney(amountCents, locale)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export default function PaymentsPage(): ReactNode {
  const { t } = useTranslation();
  const { locale } = useRuntime();
  const [search] = useSearchParams();
  const { page, change } = useAddressListState();
  const [from, to] = ['from', 'to'].map((name) => search.getAll(name).find(isDay));
  const query = useApiQuery<Payments>('/api/homepage/payments', { from, to, page }, { keepPrevious: true });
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
