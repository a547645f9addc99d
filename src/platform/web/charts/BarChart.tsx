import { useEffect, useRef, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useAccount, useRuntime } from '../runtime';
import type { Bars } from './draw-chart';
import './chart.css';

interface BarChartProps extends Pick<Bars, 'labels' | 'series'> {
  description: string;
  /** The page behind each bar, by series and then by label. */
  paths: string[][];
}

export const ChartLegend = ({ labels }: { labels: string[] }): ReactNode => (
  <ul className="chart-legend">
    {labels.map((label) => (
      <li key={label}>{label}</li>
    ))}
  </ul>
);

/** Its box has its size from the first paint, so nothing moves when the drawing arrives. Put a table of the figures beside it. */
export function BarChart({ description, ...data }: BarChartProps): ReactNode {
  const { locale } = useRuntime();
  const { theme } = useAccount();
  const navigate = useNavigate();
  const canvas = useRef<HTMLCanvasElement>(null);
  const content = JSON.stringify(data);
  useEffect(() => {
    const { labels, series, paths } = JSON.parse(content) as typeof data;
    const onPick: Bars['onPick'] = (seriesIndex, labelIndex) =>
      void navigate(paths[seriesIndex]?.[labelIndex] ?? '');
    let isWanted = true;
    const drawn = import('./draw-chart')
      .then(({ drawChart }) =>
        isWanted && canvas.current ? drawChart(canvas.current, { labels, series, locale, onPick }) : null,
      )
      .catch((error: unknown) => console.error(error));
    return () => {
      isWanted = false;
      void drawn.then((erase) => erase?.());
    };
    // The colours are read from the page, so a change of theme draws it again.
  }, [content, theme, locale, navigate]);
  return (
    <div className="chart">
      <canvas ref={canvas} role="img" aria-label={description} />
    </div>
  );
}
