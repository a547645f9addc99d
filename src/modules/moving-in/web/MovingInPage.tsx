import { useCustom } from '@refinedev/core';
import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { users } from '@modules/users';
import { Page, Panel } from '@platform/web/layout/Page';
import { Loaded } from '@platform/web/layout/States';
import { MOVING_IN_URL, type MovingIn } from '../domain/moving-in';
import { AgreementPanel } from './AgreementPanel';
import { Step } from './Step';
import './moving-in.css';

function Move({ move }: { move: MovingIn }): ReactNode {
  const { t } = useTranslation();
  const { steps, agreement, openingDay, isFinished } = move;
  const hasTrialBalance = steps.some(({ name, isDone }) => name === 'trialBalance' && isDone);
  const invite = <Link to={`${users.path}?invitation=not_invited`}>{t('moving-in.invite')}</Link>;
  return (
    <>
      <Panel>
        <ol className="checklist moving-in">
          {steps.map((step) => (
            <Step key={step.name} step={step} move={move} />
          ))}
        </ol>
      </Panel>
      {agreement && openingDay && (
        <AgreementPanel
          {...agreement}
          day={openingDay}
          hasTrialBalance={hasTrialBalance}
          isFinished={isFinished}
        />
      )}
      {isFinished && (
        <Alert type="success" showIcon message={t('opening.fields.isFinished')} description={invite} />
      )}
    </>
  );
}

export default function MovingInPage(): ReactNode {
  const { t } = useTranslation();
  const { query } = useCustom<MovingIn>({ url: MOVING_IN_URL, method: 'get' });
  return (
    <Page title={t('moving-in.title')} description={t('moving-in.description')}>
      <Loaded query={query}>{(move) => <Move move={move} />}</Loaded>
    </Page>
  );
}
