import type { ReactNode } from 'react';
import { Panel } from '@platform/web/layout/Page';
import { useReader } from '@platform/web/runtime';
import { payslipSteps, type PayFigures } from '../domain/statements';
import { Steps } from './Steps';

/** The worker's side of a payslip and the employer's, for a saved one and for the simulator alike. */
export function PayslipPanels({ pay }: { pay: PayFigures }): ReactNode {
  const reader = useReader();
  const { t } = reader;
  const { earnings, deductions, employer } = payslipSteps(reader, pay);
  return (
    <div className="columns">
      <div className="stack">
        <Panel title={t('payrolls.steps.earnings')}>
          <Steps steps={earnings} />
        </Panel>
        <Panel title={t('payrolls.steps.deductions')}>
          <Steps steps={deductions} />
        </Panel>
      </div>
      <Panel title={t('payrolls.steps.employer')}>
        <Steps steps={employer} />
        {pay.breakdown && (
          <p className="muted pay-note">
            {t('payrolls.estimate.from', { source: pay.breakdown.ratesSource })}{' '}
            {t('payrolls.estimate.limits')}
          </p>
        )}
      </Panel>
    </div>
  );
}
