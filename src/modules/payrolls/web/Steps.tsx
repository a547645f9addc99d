import type { ReactNode } from 'react';
import { formatMoney } from '@platform/domain/numbers';
import type { Step } from '../domain/statements';
import { useRuntime } from '@platform/web/runtime';
import './payrolls.css';

export function Steps({ steps }: { steps: Step[] }): ReactNode {
  const { locale } = useRuntime();
  return (
    <dl className="pay-steps">
      {steps.map(({ label, basis, cents, isTotal }, index) => (
        <div key={index} className={isTotal ? 'pay-total' : undefined}>
          <dt>
            {label} {basis && <span className="muted figure">{basis}</span>}
          </dt>
          <dd className="figure">{formatMoney(cents, locale)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A few amounts side by side, the first of them stressed. */
export function KeyFigures({ figures }: { figures: [label: string, cents: number | null][] }): ReactNode {
  const { locale } = useRuntime();
  return (
    <dl className="pay-figures">
      {figures.map(([label, cents]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd className="figure">{formatMoney(cents ?? 0, locale)}</dd>
        </div>
      ))}
    </dl>
  );
}
