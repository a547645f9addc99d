import type { ReactNode } from 'react';
import { formatMoney } from '@platform/domain/numbers';
import { useRuntime } from '@platform/web/runtime';
import type { Step } from '../domain/statements';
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
