import type { ReactNode } from 'react';
import { formatMoney, type Cents } from '@platform/domain/numbers';
import { useRuntime } from '../runtime';
import './key-figures.css';

/** A few amounts side by side, the first of them stressed. */
export function KeyFigures({ figures }: { figures: [label: string, cents: Cents | null][] }): ReactNode {
  const { locale } = useRuntime();
  return (
    <dl className="key-figures">
      {figures.map(([label, cents]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd className="figure">{formatMoney(cents ?? 0, locale)}</dd>
        </div>
      ))}
    </dl>
  );
}
