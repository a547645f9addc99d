import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { formatDay, type Day } from '@platform/domain/dates';
import { formatMoney } from '@platform/domain/numbers';
import { ActionButton } from '@platform/web/crud/form/ActionButton';
import { DataTable } from '@platform/web/layout/DataTable';
import { KeyFigures } from '@platform/web/layout/KeyFigures';
import { Panel } from '@platform/web/layout/Page';
import { useReader } from '@platform/web/runtime';
import { differenceOf, MOVING_IN_URL, type Agreement, type Comparison } from '../domain/moving-in';

interface AgreementProps extends Agreement {
  day: Day;
  hasTrialBalance: boolean;
  isFinished: boolean;
}

function Verdict({ hasTrialBalance, imbalanceCents, comparisons }: AgreementProps): ReactNode {
  const { t, locale } = useReader();
  const differing = comparisons.filter(differenceOf);
  const amount = formatMoney(Math.abs(imbalanceCents), locale);
  if (!hasTrialBalance) return <Alert type="info" showIcon message={t('moving-in.noTrialBalance')} />;
  if (imbalanceCents !== 0)
    return <Alert type="error" showIcon message={t('moving-in.unbalanced', { amount })} />;
  if (differing.length === 0) return <Alert type="success" showIcon message={t('moving-in.agrees')} />;
  const isPosted = differing.some((each) => each.isPosted);
  return (
    <Alert
      type={isPosted ? 'error' : 'warning'}
      showIcon
      message={t(isPosted ? 'moving-in.booksDiffer' : 'moving-in.detailDiffers')}
    />
  );
}

export function AgreementPanel(props: AgreementProps): ReactNode {
  const { t } = useReader();
  const { day, comparisons, bankCents, pendingCents, hasTrialBalance, isFinished } = props;
  const date = formatDay(day);
  const agrees = hasTrialBalance && props.imbalanceCents === 0 && !comparisons.some(differenceOf);
  const doubt = agrees ? '' : t('moving-in.finishingAnyway');
  const nameOf = (row: Comparison): ReactNode => (
    <div>
      {t(`moving-in.figures.${row.name}.label`)}
      {hasTrialBalance && differenceOf(row) !== 0 && (
        <div className="muted">{t(`moving-in.figures.${row.name}.why`)}</div>
      )}
    </div>
  );
  return (
    <Panel title={t('moving-in.agreement', { date })}>
      <div className="stack">
        <Verdict {...props} />
        <KeyFigures
          figures={[
            [t('ledger.fields.bank'), bankCents],
            [t('ledger.fields.pending'), pendingCents],
          ]}
        />
        <DataTable
          className="lead-column"
          rows={comparisons}
          columns={[
            { title: t('fields.concept'), cell: nameOf },
            { title: t('moving-in.stated'), cents: ({ statedCents }) => statedCents },
            { title: t('moving-in.documents'), cents: ({ broughtCents }) => broughtCents },
            { title: t('moving-in.difference'), cents: differenceOf },
          ]}
        />
        {!isFinished && (
          <div className="button-row">
            <ActionButton
              primary
              owner="moving-in"
              label={t('moving-in.finish')}
              question={[doubt, t('moving-in.finishing', { date })].join(' ')}
              url={`${MOVING_IN_URL}/finish`}
            />
          </div>
        )}
      </div>
    </Panel>
  );
}
