import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { secondFactors } from '@modules/second-factors';
import { Panel } from '@platform/web/layout/Page';
import { StepMark } from '@platform/web/layout/StepMark';
import type { Homepage } from '../domain/homepage';

export function SecondFactorAdvice(): ReactNode {
  const { t } = useTranslation();
  const link = <Link to={`/admin/${secondFactors.name}`}>{t('homepage.steps.secondFactor.label')}</Link>;
  return <Alert type="info" showIcon message={link} description={t('homepage.steps.secondFactor.why')} />;
}

export function FirstSteps({ steps }: { steps: NonNullable<Homepage['firstSteps']> }): ReactNode {
  const { t } = useTranslation();
  return (
    <Panel title={t('homepage.firstSteps')}>
      <ol className="checklist">
        {steps.map((step) => {
          const state = step.done ? 'done' : 'pending';
          return (
            <li key={step.name} data-state={state}>
              <StepMark state={state} />
              <div>
                <strong>
                  <Link to={step.path}>{t(`homepage.steps.${step.name}.label`)}</Link>
                </strong>
                <div className="muted">{t(`homepage.steps.${step.name}.why`)}</div>
              </div>
            </li>
          );
        })}
      </ol>
    </Panel>
  );
}
