import { useCustom } from '@refinedev/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router';
import { useDayWords } from '@modules/bookings/web';
import { invoices } from '@modules/invoices';
import { journalPath } from '@modules/ledger';
import { purchases } from '@modules/purchases';
import { formatDay, type Day } from '@platform/domain/dates';
import { firstDayOf, lastDayOf, shiftMonth, type Month } from '@platform/domain/months';
import { formatMoney, type Cents } from '@platform/domain/numbers';
import { periodOfYear } from '@platform/domain/quarters';
import type { Resource } from '@platform/domain/resource';
import { BarChart, ChartLegend } from '@platform/web/charts/BarChart';
import { DataTable, inPagesOf, type DataColumn } from '@platform/web/layout/DataTable';
import { DownloadButtons } from '@platform/web/layout/DownloadButtons';
import { GroupTabs } from '@platform/web/layout/GroupTabs';
import { KeyFigures } from '@platform/web/layout/KeyFigures';
import { LinkButton } from '@platform/web/layout/LinkButton';
import { Page, Panel } from '@platform/web/layout/Page';
import { Loaded } from '@platform/web/layout/States';
import { useReader } from '@platform/web/runtime';
import type { Finances, Margin } from '../domain/finances';

const resultsIn = (month: Month): string =>
  journalPath({ from: firstDayOf(month), to: lastDayOf(month), result: 'true' });

function MonthlyResult({ year, months }: Finances): ReactNode {
  const { t, locale } = useReader();
  const words = useDayWords();
  const series = [
    { label: String(year), cents: months.map(({ cents }) => cents) },
    { label: String(year - 1), cents: months.map(({ lastYearCents }) => lastYearCents) },
  ];
  const paths = [0, -12].map((shift) => months.map(({ month }) => resultsIn(shiftMonth(month, shift))));
  const amounts = series.map(({ label, cents }, side): DataColumn<Finances['months'][number]> => ({
    title: label,
    cents: (row) => cents[months.indexOf(row)] ?? 0,
    cell: (_, index) => <Link to={paths[side]?.[index] ?? ''}>{formatMoney(cents[index] ?? 0, locale)}</Link>,
  }));
  return (
    <Panel title={t('finances.byMonth')} actions={<ChartLegend labels={series.map(({ label }) => label)} />}>
      <BarChart
        description={t('finances.byMonth')}
        labels={months.map(({ month }) => words(firstDayOf(month), 'MMM'))}
        series={series}
        paths={paths}
      />
      <details className="chart-table">
        <summary>{t('finances.asTable')}</summary>
        <DataTable
          className="lead-column"
          rows={months}
          total={t('fields.totalCents')}
          columns={[
            { title: t('fields.date'), cell: ({ month }) => words(firstDayOf(month), 'MMMM') },
            ...amounts,
          ]}
        />
      </details>
    </Panel>
  );
}

function Forecast({ forecast }: Finances): ReactNode {
  const { t, locale } = useReader();
  const dueBy = ({ path }: Resource, until: Day): string => `${path}?view=outstanding&dueDate_lte=${until}`;
  const linked = (resource: Resource, until: Day, cents: Cents): ReactNode => (
    <Link to={dueBy(resource, until)}>{formatMoney(cents, locale)}</Link>
  );
  return (
    <Panel title={t('finances.forecast')}>
      <BarChart
        description={t('finances.forecast')}
        labels={forecast.map(({ until }) => formatDay(until).slice(0, 5))}
        series={[{ label: t('finances.positions.cash'), cents: forecast.map(({ cashCents }) => cashCents) }]}
        paths={[forecast.map(({ until }) => dueBy(invoices, until))]}
      />
      <details className="chart-table">
        <summary>{t('finances.asTable')}</summary>
        <DataTable
          className="lead-column"
          rows={forecast}
          columns={[
            { title: t('books.to'), cell: ({ until }) => formatDay(until) },
            {
              title: t('finances.in'),
              align: 'right',
              cell: ({ until, inCents }) => linked(invoices, until, inCents),
            },
            {
              title: t('finances.out'),
              align: 'right',
              cell: ({ until, outCents }) => linked(purchases, until, outCents),
            },
            { title: t('finances.positions.cash'), cents: ({ cashCents }) => cashCents },
          ]}
        />
        <p className="muted">{t('finances.forecastNote')}</p>
      </details>
    </Panel>
  );
}

function Margins({
  title,
  rows,
  by,
  year,
}: {
  title: string;
  rows: Margin[];
  by: string;
  year: number;
}): ReactNode {
  const { t } = useTranslation();
  const pathOf = (id: number): string => journalPath({ [by]: id, ...periodOfYear(year), result: 'true' });
  return (
    <Panel title={title}>
      <DataTable
        className="lead-column"
        rows={rows}
        pagination={inPagesOf(10)}
        columns={[
          {
            title: t('fields.name'),
            cell: ({ id, name }) => (id ? <Link to={pathOf(id)}>{name}</Link> : t('finances.none')),
          },
          { title: t('books.income'), cents: ({ incomeCents }) => incomeCents },
          { title: t('finances.margin'), cents: ({ incomeCents, costCents }) => incomeCents - costCents },
        ]}
      />
    </Panel>
  );
}

export default function FinancesPage(): ReactNode {
  const { t } = useTranslation();
  const year = useSearchParams()[0]
    .get('year')
    ?.match(/^20\d\d$/)?.[0];
  const { query } = useCustom<Finances>({ url: '/api/finances', method: 'get', config: { query: { year } } });
  const shown = query.data?.data.year;
  const actions = shown && (
    <>
      {[shown - 1, shown + 1].map((other) => (
        <LinkButton key={other} to={`?year=${other}`}>
          {other}
        </LinkButton>
      ))}
      <DownloadButtons files={[[t('finances.report'), '/api/finances/pdf', { year }]]} />
    </>
  );
  return (
    <Page title={t('books.title')} description={t('books.description')} actions={actions}>
      <GroupTabs group="books" />
      <Loaded query={query}>
        {(finances) => (
          <>
            <KeyFigures
              figures={finances.positions.map(({ name, cents, path }) => [
                t(`finances.positions.${name}`),
                cents,
                path,
              ])}
            />
            <div className="columns">
              <MonthlyResult {...finances} />
              <Forecast {...finances} />
              <Margins
                title={t('finances.byProject')}
                rows={finances.projects}
                by="projectId"
                year={finances.year}
              />
              <Margins
                title={t('finances.byCustomer')}
                rows={finances.customers}
                by="contactId"
                year={finances.year}
              />
            </div>
          </>
        )}
      </Loaded>
    </Page>
  );
}
