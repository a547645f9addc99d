import { useAbility } from '@casl/react';
import { useCustom } from '@refinedev/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { bookings } from '@modules/bookings';
import { useDayWords } from '@modules/bookings/web';
import { payrolls } from '@modules/payrolls';
import type { Ability } from '@platform/domain/ability';
import { addDays, formatDay, formatTimestamp } from '@platform/domain/dates';
import { firstDayOf, lastDayOf, MONTH_PATTERN, monthOf, shiftMonth } from '@platform/domain/months';
import { formatMoney } from '@platform/domain/numbers';
import { ActionButton } from '@platform/web/crud/form/ActionButton';
import { DataTable, inPagesOf } from '@platform/web/layout/DataTable';
import { DownloadButtons } from '@platform/web/layout/DownloadButtons';
import { GroupTabs } from '@platform/web/layout/GroupTabs';
import { KeyFigures } from '@platform/web/layout/KeyFigures';
import { LinkButton } from '@platform/web/layout/LinkButton';
import { Page, Panel } from '@platform/web/layout/Page';
import { Loaded } from '@platform/web/layout/States';
import { StepMark } from '@platform/web/layout/StepMark';
import { useReader, useToday } from '@platform/web/runtime';
import type { PayMonth } from '../domain/pay-month';
import { PayslipLink } from './PayslipLink';

/** Transfer files stand above this module, so only their path is known here. */
const TRANSFERS_PATH = '/modules/bills/transfers';

/** Early in a month, the one at hand is the one before. */
const DAYS_INTO_NEXT = 20;

function ClosingSteps(pay: PayMonth): ReactNode {
  const { month, closedAt, unsettledJobs, drafts, earlierToAdjust, totals, people } = pay;
  const { t, locale, timeZone } = useReader();
  const isAdmin = useAbility<Ability>().can('approve', payrolls.name);
  const toAdjust = people.filter(({ adjustmentCents }) => adjustmentCents !== null).length;
  const button = (name: string): ReactNode => (
    <ActionButton
      owner={payrolls.name}
      label={t(`pay-months.steps.${name}`)}
      question={t(`pay-months.questions.${name}`)}
      url={`/api/pay-months/${month}/${name}`}
    />
  );
  const unsettledPath = `${bookings.path}?view=unsettled&date_gte=${firstDayOf(month)}&date_lte=${lastDayOf(month)}`;
  const steps: [isDone: boolean, text: string, action: ReactNode][] = [
    [
      unsettledJobs === 0,
      t('pay-months.unsettled', { jobs: unsettledJobs }),
      <LinkButton to={unsettledPath}>{t('common.open')}</LinkButton>,
    ],
    [
      drafts + toAdjust + earlierToAdjust.length === 0,
      t(earlierToAdjust.length > 0 ? 'pay-months.toApproveWithEarlier' : 'pay-months.toApprove', {
        drafts,
        adjustments: toAdjust,
        months: earlierToAdjust.map(formatDay).join(', '),
      }),
      button('approve'),
    ],
    [
      totals.unpaidCents === 0,
      `${t('pay-months.unpaid')}: ${formatMoney(totals.unpaidCents, locale)}`,
      <LinkButton to={`${TRANSFERS_PATH}/create`}>{t('transfers.payByTransfer')}</LinkButton>,
    ],
    [
      Boolean(closedAt),
      closedAt
        ? t('pay-months.closedAt', { at: formatTimestamp(closedAt, timeZone) })
        : t('pay-months.isOpen'),
      button('close'),
    ],
  ];
  return (
    <Panel
      title={t('pay-months.title')}
      actions={
        isAdmin && (
          <div className="button-row">
            {button('send')}
            {closedAt && button('reopen')}
          </div>
        )
      }
    >
      <ol className="checklist">
        {steps.map(([isDone, text, action], index) => (
          <li key={index} data-state={isDone ? 'done' : 'pending'}>
            <StepMark state={isDone ? 'done' : 'pending'} />
            <div>{text}</div>
            {isAdmin && !isDone && action}
          </li>
        ))}
      </ol>
    </Panel>
  );
}

function People({ month, people }: PayMonth): ReactNode {
  const { t } = useTranslation();
  return (
    <Panel>
      <DataTable
        className="lead-column"
        rows={people}
        pagination={inPagesOf(50)}
        total={t('fields.totalCents')}
        columns={[
          {
            title: t('fields.name'),
            cell: ({ userId, name, netCents }) =>
              netCents ? (
                <PayslipLink userId={userId} month={month}>
                  {name}
                </PayslipLink>
              ) : (
                name
              ),
          },
          { title: t('fields.grossCents'), cents: ({ grossCents }) => grossCents },
          {
            title: t('pay-months.change'),
            cents: ({ grossCents, lastGrossCents }) => grossCents - lastGrossCents,
          },
          { title: t('fields.netCents'), cents: ({ netCents }) => netCents },
          { title: t('pay-months.toAdjust'), cents: ({ adjustmentCents }) => adjustmentCents },
          { title: t('pay-months.unpaid'), cents: ({ unpaidCents }) => unpaidCents || null },
        ]}
      />
    </Panel>
  );
}

export default function MonthPage(): ReactNode {
  const { t } = useReader();
  const today = useToday();
  const words = useDayWords();
  const asked = useSearchParams()[0].get('month') ?? '';
  const month = MONTH_PATTERN.test(asked) ? asked : monthOf(addDays(today, -DAYS_INTO_NEXT));
  const { query } = useCustom<PayMonth>({ url: `/api/pay-months/${month}`, method: 'get' });
  const nameOf = (shift: number): string => words(firstDayOf(shiftMonth(month, shift)), 'MMMM YYYY');
  const actions = (
    <>
      {[-1, 1].map((shift) => (
        <LinkButton key={shift} to={`?month=${shiftMonth(month, shift)}`}>
          {nameOf(shift)}
        </LinkButton>
      ))}
      <DownloadButtons files={[[t('filings.options.kind.bureau'), `/api/pay-months/${month}/sheet`]]} />
    </>
  );
  return (
    <Page title={nameOf(0)} description={t('pay-months.description')} actions={actions}>
      <GroupTabs group="payrolls" />
      <Loaded query={query}>
        {(pay) => (
          <>
            <KeyFigures
              figures={[
                [t('fields.netCents'), pay.totals.netCents],
                [
                  t('ledger.fields.socialSecurity'),
                  pay.totals.workerContributionsCents + pay.totals.employerContributionsCents,
                ],
                [t('fields.irpfCents'), pay.totals.irpfCents],
              ]}
            />
            <ClosingSteps {...pay} />
            <People {...pay} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
