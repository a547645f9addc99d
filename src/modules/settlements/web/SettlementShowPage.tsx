import type { ReactNode } from 'react';
import { payrolls } from '@modules/payrolls';
import { Steps } from '@modules/payrolls/web';
import { usePayTerms } from '@modules/rate-tables/web';
import { recordPath, type ApiRecord } from '@platform/domain/resource';
import { OpenRecord } from '@platform/web/crud/show/OpenRecord';
import { RecordButtons } from '@platform/web/crud/show/RecordButtons';
import { FieldList } from '@platform/web/crud/show/RecordDetails';
import { ShowFrame } from '@platform/web/crud/show/ShowFrame';
import { Badge } from '@platform/web/layout/Badge';
import { LinkButton } from '@platform/web/layout/LinkButton';
import { Page, Panel } from '@platform/web/layout/Page';
import { useReader } from '@platform/web/runtime';
import { chargeSteps, destinationSteps, expenseSteps, lineSteps, sumOf } from '../domain/settlement-steps';
import { settlements } from '../resource';
import { LinesTable } from './LinesTable';

type Props = { settlement: ApiRecord<typeof settlements> };

const DETAILS = [
  'voidReason',
  'date',
  'workDate',
  'bookingId',
  'projectId',
  'paidOn',
  'oncePaidOn',
  'replacesId',
];

function Summary({ settlement, children }: Props & { children?: ReactNode }): ReactNode {
  const reader = useReader();
  return (
    <>
      <Panel>
        <FieldList resource={settlements} record={settlement} names={DETAILS} />
      </Panel>
      <div className="columns">
        <Panel title={reader.t('settlements.fromCharge')}>
          <Steps steps={chargeSteps(reader, settlement)} />
        </Panel>
        {children}
      </div>
    </>
  );
}

function WholeSettlement({ settlement }: Props): ReactNode {
  const reader = useReader();
  const { t } = reader;
  const paidOn = usePayTerms().data?.data.today;
  return (
    <ShowFrame resource={settlements} record={settlement} defaults={{ pay: { paidOn } }}>
      <Summary settlement={settlement}>
        {settlement.expensesCents > 0 && (
          <Panel title={t('settlements.fields.expensesCents')}>
            <Steps steps={expenseSteps(reader, settlement)} />
          </Panel>
        )}
      </Summary>
      <Panel title={t('settlements.fields.lines')}>
        <LinesTable lines={settlement.lines} />
        <p className="muted pay-note">
          {sumOf(settlement.lines, 'leftoverCents') > 0 && `${t('settlements.leftover')} `}
          {t('settlements.estimate')} {t('payrolls.estimate.limits')}
        </p>
      </Panel>
      <Panel title={t('settlements.destinations.title')}>
        <Steps steps={destinationSteps(reader, settlement)} />
      </Panel>
    </ShowFrame>
  );
}

/** A member gets no history and nobody else's line. */
function OwnShare({ settlement }: Props): ReactNode {
  const reader = useReader();
  const { t } = reader;
  const { label, status, ownLine } = settlement;
  return (
    <Page
      title={label}
      badge={<Badge value={status}>{t(`settlements.options.status.${status}`)}</Badge>}
      actions={<RecordButtons resource={settlements} record={settlement} />}
    >
      <Summary settlement={settlement}>
        {ownLine.map((line) => (
          <Panel
            key={line.userId}
            title={t('settlements.fields.ownLine')}
            actions={
              line.payrollId && (
                <LinkButton to={recordPath(payrolls, line.payrollId)}>
                  {t('settlements.openPayslip')}
                </LinkButton>
              )
            }
          >
            <Steps steps={lineSteps(reader, line)} />
            {line.leftoverCents > 0 && <p className="muted pay-note">{t('settlements.leftover')}</p>}
          </Panel>
        ))}
      </Summary>
    </Page>
  );
}

export default function SettlementShowPage(): ReactNode {
  return (
    <OpenRecord resource={settlements}>
      {(settlement) =>
        Object.hasOwn(settlement, 'lines') ? (
          <WholeSettlement settlement={settlement} />
        ) : (
          <OwnShare settlement={settlement} />
        )
      }
    </OpenRecord>
  );
}
