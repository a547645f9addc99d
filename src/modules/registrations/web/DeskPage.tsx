import { Alert, Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { addDays, formatDay, wallClock, type Day } from '@platform/domain/dates';
import { MAX_PAGE_ROWS } from '@platform/domain/limits';
import { recordPath, type ApiRecord } from '@platform/domain/resource';
import { optionLabel } from '@platform/domain/texts';
import { ActionButton } from '@platform/web/crud/form/ActionButton';
import { DayInput } from '@platform/web/crud/form/DayInput';
import { useRecords } from '@platform/web/crud/list/use-records';
import { Badge } from '@platform/web/layout/Badge';
import { DataTable, inPagesOf, type DataColumn } from '@platform/web/layout/DataTable';
import { GroupTabs } from '@platform/web/layout/GroupTabs';
import { Page, Panel } from '@platform/web/layout/Page';
import { EmptyState, Loaded } from '@platform/web/layout/States';
import { namedCheckboxes, SelectionBar } from '@platform/web/layout/selection';
import { useDownload } from '@platform/web/providers/use-download';
import { useAccount, useReader, useToday } from '@platform/web/runtime';
import { FILING_KINDS } from '../resources/filings';
import { DONE_FIELDS, registrations } from '../resources/registrations';

type Listed = ApiRecord<typeof registrations>;

const WEEK_DAYS = 7;

function DeskActions({ ids }: { ids: number[] }): ReactNode {
  const { t, timeZone } = useReader();
  const download = useDownload();
  const { day, time } = wallClock(new Date(), timeZone);
  const shared = { owner: registrations.name, values: { ids } };
  return (
    <SelectionBar count={ids.length}>
      {FILING_KINDS.map((kind) => (
        <ActionButton
          key={kind}
          owner={registrations.name}
          label={t(`desk.make.${kind}`)}
          question={kind === 'bureau' ? t('desk.bureauHelp') : t('warnings.filing_untried')}
          url="/api/registrations/file"
          values={{ ids, kind }}
          onDone={({ id, fileId }) =>
            kind === 'bureau' || download(`/api/filings/${Number(id)}/files/${Number(fileId)}`)
          }
        />
      ))}
      <ActionButton
        {...shared}
        label={t('desk.ask')}
        question={t('desk.askHelp')}
        url="/api/registrations/ask"
      />
      <ActionButton
        {...shared}
        primary
        label={t('registrations.actions.complete.label')}
        url="/api/registrations/complete"
        fields={DONE_FIELDS}
        record={{ doneOn: day, doneTime: time.slice(0, 5) }}
      />
    </SelectionBar>
  );
}

export default function DeskPage(): ReactNode {
  const { t } = useReader();
  const today = useToday();
  const { isGranted } = useAccount();
  const [until, setUntil] = useState<Day | null>(() => addDays(today, WEEK_DAYS));
  const [selected, setSelected] = useState<number[]>([]);
  const {
    records = [],
    total,
    query,
  } = useRecords(registrations, {
    filters: { status: 'pending', ...(until && { date_lte: until }) },
    pageSize: MAX_PAGE_ROWS,
  });
  const annulments =
    useRecords(registrations, { filters: { status: 'pending', kind: 'annul' }, pageSize: MAX_PAGE_ROWS })
      .records ?? [];
  // An annulment is due at once, however far off its day is.
  const rows = [...records, ...annulments.filter(({ id }) => !records.some((row) => row.id === id))].sort(
    (a, b) => a.dueOn.localeCompare(b.dueOn),
  );
  const ids = rows.map(({ id }) => id).filter((id) => selected.includes(id));
  const columns: DataColumn<Listed>[] = [
    {
      title: t('fields.userId'),
      cell: ({ id, labels }) => (
        <Link className="record-link" to={recordPath(registrations, id)}>
          {labels?.userId}
        </Link>
      ),
    },
    {
      title: t('registrations.fields.kind'),
      cell: ({ kind, date }) => `${optionLabel(t, registrations.name, 'kind', kind)} · ${formatDay(date)}`,
    },
    { title: t('fields.concept'), cell: ({ concept }) => concept },
    {
      title: t('registrations.fields.dueOn'),
      cell: ({ dueOn, isLate }) =>
        isLate ? (
          <Badge tone="red">{t('desk.lateSince', { date: formatDay(dueOn) })}</Badge>
        ) : (
          formatDay(dueOn)
        ),
    },
    {
      title: t('registrations.fields.lacks'),
      cell: ({ lacks, filingId }) =>
        filingId ? <Badge tone="blue">{t('registrations.fields.filingId')}</Badge> : lacks,
    },
  ];
  return (
    <Page title={t('desk.title')} description={t('desk.description')}>
      <GroupTabs group="desk" />
      <Panel>
        <div className="list-filters">
          <label>
            {t('desk.until')} <DayInput value={until} onChange={setUntil} />
          </label>
          {isGranted && (
            <Button onClick={() => setSelected(rows.map(({ id }) => id))}>
              {t('desk.selectAll', { total: rows.length })}
            </Button>
          )}
        </div>
        {total > records.length && (
          <Alert type="info" message={t('desk.cut', { shown: records.length, total })} />
        )}
        <Loaded query={query}>
          {() =>
            rows.length === 0 ? (
              <EmptyState text={t('desk.empty')} />
            ) : (
              <DataTable
                className="record-table"
                rowKey="id"
                rows={rows}
                columns={columns}
                pagination={inPagesOf(50)}
                rowSelection={
                  isGranted
                    ? {
                        selectedRowKeys: ids,
                        onChange: (keys) => setSelected(keys.map(Number)),
                        ...namedCheckboxes<Listed>(t, ({ label }) => label),
                      }
                    : undefined
                }
              />
            )
          }
        </Loaded>
        {ids.length > 0 && <DeskActions ids={ids} />}
      </Panel>
    </Page>
  );
}
