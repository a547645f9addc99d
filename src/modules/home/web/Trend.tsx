import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useDayWords } from '@modules/bookings/web';
import { firstDayOf } from '@platform/domain/months';
import { formatMoney } from '@platform/domain/numbers';
import { BarChart, ChartLegend } from '@platform/web/charts/BarChart';
import { DataTable, type DataColumn } from '@platform/web/layout/DataTable';
import { Panel } from '@platform/web/layout/Page';
import { useRuntime } from '@platform/web/runtime';
import { SERIES, type Trend } from '../domain/homepage';
import { Figures } from './Figures';

export function TrendFigures({ trend: { totals, outstanding } }: { trend: Trend }): ReactNode {
  return <Figures figures={[...SERIES.map((name) => ({ name, ...totals[name] })), outstanding]} />;
}

function TrendChart({ months }: Trend): ReactNode {
  const { t } = useTranslation();
  const words = useDayWords();
  return (
    <BarChart
      description={t('homepage.chart')}
      labels={months.map(({ month }) => words(firstDayOf(month), 'MMM'))}
      series={SERIES.map((name) => ({
        label: t(`homepage.series.${name}`),
        cents: months.map((month) => month[name].cents),
      }))}
      paths={SERIES.map((name) => months.map((month) => month[name].path))}
    />
  );
}

function TrendTable({ months }: Trend): ReactNode {
  const { t } = useTranslation();
  const { locale } = useRuntime();
  const words = useDayWords();
  return (
    <DataTable
      className="lead-column"
      rows={months}
      columns={[
        { title: t('homepage.month'), cell: ({ month }) => words(firstDayOf(month), 'MMMM YYYY') },
        ...SERIES.map((name): DataColumn<Trend['months'][number]> => ({
          title: t(`homepage.series.${name}`),
          align: 'right',
          cell: (row) => <Link to={row[name].path}>{formatMoney(row[name].cents, locale)}</Link>,
        })),
      ]}
    />
  );
}

export function TrendPanel({ trend }: { trend: Trend }): ReactNode {
  const { t } = useTranslation();
  const legend = <ChartLegend labels={SERIES.map((name) => t(`homepage.series.${name}`))} />;
  return (
    <Panel title={t('homepage.byMonth')} actions={legend}>
      <TrendChart {...trend} />
      <details className="chart-table">
        <summary>{t('homepage.asTable')}</summary>
        <TrendTable {...trend} />
        <p className="muted">{t('homepage.seriesHelp')}</p>
      </details>
    </Panel>
  );
}
