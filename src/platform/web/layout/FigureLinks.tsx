import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatMoney, type Cents } from '../../domain/numbers';
import { useRuntime } from '../runtime';

export interface LinkedFigure {
  label: string;
  cents: Cents;
  path: string;
}

/** Amounts side by side, each leading to the rows that add up to it. */
export function FigureLinks({ figures }: { figures: LinkedFigure[] }): ReactNode {
  const { locale } = useRuntime();
  return (
    <dl className="key-figures">
      {figures.map(({ label, cents, path }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd className="figure">
            <Link to={path}>{formatMoney(cents, locale)}</Link>
          </dd>
        </div>
      ))}
    </dl>
  );
}
