import { LeftOutlined, RightOutlined } from '@ant-design/icons';
import { useAbility } from '@casl/react';
import { useCustom } from '@refinedev/core';
import { Alert } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router';
import { bookings } from '@modules/bookings';
import { useDayWords } from '@modules/bookings/web';
import type { Ability } from '@platform/domain/ability';
import { addDays, formatDay, isDay } from '@platform/domain/dates';
import { actionPath, recordPath } from '@platform/domain/resource';
import { ActionButton } from '@platform/web/crud/form/ActionButton';
import { CreateButton } from '@platform/web/crud/list/CreateButton';
import { Badge } from '@platform/web/layout/Badge';
import { DataTable, type DataColumn } from '@platform/web/layout/DataTable';
import { GroupTabs } from '@platform/web/layout/GroupTabs';
import { LinkButton } from '@platform/web/layout/LinkButton';
import { Page, Panel } from '@platform/web/layout/Page';
import { EmptyState, Loaded } from '@platform/web/layout/States';
import { namedCheckboxes, SelectionBar } from '@platform/web/layout/selection';
import { BOARD_PATH, BULK_STEPS, type Board, type BoardRow } from '../domain/board';
import { StepDetail } from './Checklist';

function NextStep({ booking, step, total }: BoardRow): ReactNode {
  const { t } = useTranslation();
  if (!step && total > 0) return <Badge value="done">{t('board.allDone')}</Badge>;
  if (!step)
    return (
      <Link to={actionPath(bookings, booking.id, 'confirm')}>{t('bookings.actions.confirm.label')}</Link>
    );
  return (
    <div>
      <Link to={step.next?.path ?? recordPath(bookings, booking.id)}>
        {t(`bookings.checklist.steps.${step.name}`)}
      </Link>
      <StepDetail step={step} />
    </div>
  );
}

function BulkSteps({ bookingIds }: { bookingIds: number[] }): ReactNode {
  const { t } = useTranslation();
  const ability = useAbility<Ability>();
  const steps = Object.entries(BULK_STEPS).filter(([, [verb, resource]]) => ability.can(verb, resource));
  return (
    <SelectionBar count={bookingIds.length}>
      {steps.map(([step]) => (
        <ActionButton
          key={step}
          owner={bookings.name}
          label={t(`board.steps.${step}`)}
          question={t('board.question', { count: bookingIds.length })}
          url="/api/bookings/steps"
          values={{ step, bookingIds }}
        />
      ))}
    </SelectionBar>
  );
}

function BoardTable({ rows }: Board): ReactNode {
  const { t } = useTranslation();
  const words = useDayWords();
  const [selected, setSelected] = useState<number[]>([]);
  // A step can take a booking off the board, and the next one must not reach it.
  const ids = rows.map(({ booking }) => booking.id).filter((id) => selected.includes(id));
  const columns: DataColumn<BoardRow>[] = [
    {
      title: t('bookings.one'),
      cell: ({ booking }) => (
        <Link className="record-link" to={recordPath(bookings, booking.id)}>
          {booking.label}
        </Link>
      ),
    },
    {
      title: t('fields.date'),
      cell: ({ booking }) => `${words(booking.date, 'ddd')} ${booking.startTime ?? ''}`,
    },
    { title: t('board.nextStep'), cell: (row) => <NextStep {...row} /> },
    {
      title: t('fields.status'),
      cell: ({ done, total, isLate, warnings }) => (
        <span className="button-row">
          {total > 0 && <span className="figure">{t('bookings.checklist.count', { done, total })}</span>}
          {isLate && <Badge tone="red">{t('board.late')}</Badge>}
          {warnings > 0 && <Badge tone="orange">{t('board.warnings', { count: warnings })}</Badge>}
        </span>
      ),
    },
  ];
  if (rows.length === 0) return <EmptyState text={t('board.empty')} />;
  return (
    <>
      <DataTable
        className="record-table"
        rowKey={({ booking }) => booking.id}
        rows={rows}
        columns={columns}
        rowSelection={{
          selectedRowKeys: ids,
          onChange: (keys) => setSelected(keys.map(Number)),
          ...namedCheckboxes<BoardRow>(t, ({ booking }) => booking.label),
        }}
      />
      {ids.length > 0 && <BulkSteps bookingIds={ids} />}
    </>
  );
}

export default function BoardPage(): ReactNode {
  const { t } = useTranslation();
  const [search] = useSearchParams();
  const week = search.get('week') ?? '';
  const late = search.has('late');
  const { query } = useCustom<Board>({
    url: '/api/bookings/board',
    method: 'get',
    config: { query: { late, ...(isDay(week) && { week }) } },
  });
  const weeks = ({ from }: Board): ReactNode => (
    <div className="button-row">
      {!late && (
        <LinkButton
          to={`?week=${addDays(from, -7)}`}
          icon={<LeftOutlined aria-hidden />}
          aria-label={t('board.previous')}
        />
      )}
      <LinkButton to={BOARD_PATH}>{t('board.thisWeek')}</LinkButton>
      {!late && (
        <LinkButton
          to={`?week=${addDays(from, 7)}`}
          icon={<RightOutlined aria-hidden />}
          aria-label={t('board.next')}
        />
      )}
      <LinkButton to="?late" type={late ? 'primary' : 'default'}>
        {t('board.onlyLate')}
      </LinkButton>
    </div>
  );
  return (
    <Page
      title={t('bookings.title')}
      description={t('board.description')}
      actions={<CreateButton resource={bookings} />}
    >
      <GroupTabs group="bookings" />
      <Loaded query={query}>
        {(board) => (
          <Panel title={`${formatDay(board.from)} – ${formatDay(board.to)}`} actions={weeks(board)}>
            {board.omitted > 0 && (
              <Alert type="info" message={t('board.omitted', { omitted: board.omitted })} />
            )}
            <BoardTable key={board.from} {...board} />
          </Panel>
        )}
      </Loaded>
    </Page>
  );
}
