import type { ReactNode } from 'react';
import { formatMoney } from '@platform/domain/numbers';
import { useReader } from '@platform/web/runtime';
import { summaryLines, type SummaryLine } from '../domain/summary';
import type { Totals } from '../domain/totals';

/** Amounts one under another, the last of them stressed. */
export function Sums({ lines }: { lines: SummaryLine[] }): ReactNode {
  const { locale } = useReader();
  return (
    <dl className="invoice-sums">
      {lines.map(({ label, cents, isTotal }) => (
        <div key={label} className={isTotal ? 'invoice-sum-total' : undefined}>
          <dt>{label}</dt>
          <dd className="figure">{formatMoney(cents, locale)}</dd>
        </div>
      ))}
    </dl>
  );
}

export function InvoiceTotals({
  totals,
  retentionRate,
}: {
  totals: Totals;
  retentionRate: number;
}): ReactNode {
  return <Sums lines={summaryLines(useReader(), totals, retentionRate)} />;
}
