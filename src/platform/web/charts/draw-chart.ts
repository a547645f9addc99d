/** Imported only once a chart is on screen, and with only the parts of chart.js that bars need. */
import { BarController, BarElement, CategoryScale, Chart, LinearScale, Tooltip } from 'chart.js';
import type { Locale } from '@platform/domain/locales';
import { formatMoney, type Cents } from '@platform/domain/numbers';

Chart.register(BarController, BarElement, CategoryScale, LinearScale, Tooltip);

export interface Bars {
  labels: string[];
  /** Up to three. Each takes its colour from the variable `--series-{index}`. */
  series: { label: string; cents: Cents[] }[];
  locale: Locale;
  onPick: (seriesIndex: number, labelIndex: number) => void;
}

/** Returns the function that takes the chart away again. */
export function drawChart(canvas: HTMLCanvasElement, { labels, series, locale, onPick }: Bars): () => void {
  const style = getComputedStyle(canvas);
  const colour = (name: string): string => style.getPropertyValue(`--${name}`);
  const ticks = { color: colour('muted'), font: { family: style.fontFamily } };
  const chart = new Chart(canvas, {
    type: 'bar',
    data: {
      labels,
      datasets: series.map(({ label, cents }, index) => ({
        label,
        data: cents,
        backgroundColor: colour(`series-${index}`),
        borderRadius: 2,
      })),
    },
    options: {
      animation: false,
      maintainAspectRatio: false,
      onClick: (_, [bar]) => bar && onPick(bar.datasetIndex, bar.index),
      onHover: (_, [bar]) => void (canvas.style.cursor = bar ? 'pointer' : ''),
      scales: {
        x: { grid: { display: false }, ticks: { ...ticks, maxRotation: 0 } },
        y: {
          border: { display: false },
          grid: { color: colour('line') },
          ticks: {
            ...ticks,
            maxTicksLimit: 6,
            precision: 0,
            callback: (cents) => formatMoney(Number(cents), locale).replace(/[.,]00(?!\d)/, ''),
          },
        },
      },
      plugins: {
        tooltip: {
          callbacks: { label: ({ dataset, raw }) => `${dataset.label}: ${formatMoney(Number(raw), locale)}` },
        },
      },
    },
  });
  return () => chart.destroy();
}
