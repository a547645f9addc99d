import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatMoney, type Cents } from '@platform/domain/numbers';
import { useRuntime } from '../runtime';
import './key-figures.css';

/** With a `path`, the amount links to the rows that add up to it. */
type Figure = [label: string, cents: Cents | null, path?: string];

/** A few amounts side by side, the first of them stressed. */
export function KeyFigures({ figures }: { figures: Figure[] }): ReactNode {
  const { locale } = useRuntime();
  const money = (cents: Cents | null): string => formatMoney(cents ?? 0, locale);
  return (
    <dl className="key-figures">
      {figures.map(([label, cents, path]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd className="figure">{path ? <Link to={path}>{money(cents)}</Link> : money(cents)}</dd>
        </div>
      ))}
    </dl>
  );
}
