import { CheckOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Homepage } from '@domain/homepage';
import { LinkButton } from '@web/layout/LinkButton';
import { Panel } from '@web/layout/Page';
import '../bookings/bookings.css';

export function FirstSteps({ steps }: { steps: NonNullable<Homepage['firstSteps']> }): ReactNode {
  const { t } = useTranslation();
  const next = steps.find(({ done }) => !done);
  return (
    <Panel title={t('homepage.firstSteps')}>
      <ol className="checklist first-steps">
        {steps.map((step) => {
          const state = step.done ? 'done' : 'pending';
          return (
            <li key={step.name} data-state={state}>
              <span className="step-mark" role="img" aria-label={t(`bookings.checklist.states.${state}`)}>
                {step.done && <CheckOutlined aria-hidden />}
              </span>
              <div>{t(`homepage.steps.${step.name}.why`)}</div>
              <LinkButton to={step.path} type={step === next ? 'primary' : 'default'}>
                {t(`homepage.steps.${step.name}.label`)}
              </LinkButton>
            </li>
          );
        })}
      </ol>
    </Panel>
  );
}
