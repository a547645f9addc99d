import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router';
import { useDayWords } from '@modules/bookings/web';
import { firstDayOf } from '@platform/domain/months';
import { formatMoney } from '@platform/domain/numbers';
import { DataTable, type DataColumn } from '@platform/web/layout/DataTable';
import { Panel } from '@platform/web/layout/Page';
import { useAccount, useRuntime } from '@platform/web/runtime';
import { SERIES, type Trend } from '../domain/homepage';
import { Figures } from './Figures';
import type { Bars } from './draw-chart';

export function TrendFigures({ trend: { totals, outstanding } }: { trend: Trend }): ReactNode {
  return <Figures figures={[...SERIES.map((name) => ({ name, ...totals[name] })), outstanding]} />;
}

/** Its box has its size from the first paint, so nothing moves when the drawing arrives. */
function TrendChart({ months }: Trend): ReactNode {
  const { t } = useTranslation();
  const { locale } = useRuntime();
  const { theme } = useAccount();
  const navigate = useNavigate();
  const words = useDayWords();
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const bars: Bars = {
      labels: months.map(({ month }) => words(firstDayOf(month), 'MMM')),
      series: SERIES.map((name) => ({
        name,
        label: t(`homepage.series.${name}`),
        cents: months.map((month) => month[name].cents),
      })),
      locale,
      onPick(seriesIndex, monthIndex) {
        const [series, month] = [SERIES[seriesIndex], months[monthIndex]];
        if (series && month) void navigate(month[series].path);
      },
    };
    let isWanted = true;
    const drawn = import('./draw-chart')
      .then(({ drawChart }) => (isWanted && canvas.current ? drawChart(canvas.current, bars) : null))
      // Without the drawing, the table below still has every figure.
      .catch((error: unknown) => console.error(error));
    return () => {
      isWanted = false;
      void drawn.then((erase) => erase?.());
    };
    // The colours are read from the page, so a change of theme draws it again.
  }, [months, theme, locale, navigate, t, words]);
  return (
    <div className="home-chart">
      <canvas ref={canvas} role="img" aria-label={t('homepage.chart')} />
    </div>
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
  const legend = (
    <ul className="home-legend">
      {SERIES.map((name) => (
        <li key={name} data-series={name}>
          {t(`homepage.series.${name}`)}
        </li>
      ))}
    </ul>
  );
  return (
    <Panel title={t('homepage.byMonth')} actions={legend}>
      <TrendChart {...trend} />
      <details className="home-table">
        <summary>{t('homepage.asTable')}</summary>
        <TrendTable {...trend} />
        <p className="muted">{t('homepage.seriesHelp')}</p>
      </details>
    </Panel>
  );
}
