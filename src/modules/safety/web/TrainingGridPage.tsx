import './safety.css';
import { PlusOutlined } from '@ant-design/icons';
import { useCustom } from '@refinedev/core';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { formatDay } from '@platform/domain/dates';
import { recordPath } from '@platform/domain/resource';
import { optionLabel } from '@platform/domain/texts';
import { ReferencePicker } from '@platform/web/crud/form/ReferencePicker';
import { CreateButton } from '@platform/web/crud/list/CreateButton';
import { OptionFilter, SearchBox } from '@platform/web/crud/list/ListFilters';
import { useAddressListState } from '@platform/web/crud/list/list-state';
import { Badge } from '@platform/web/layout/Badge';
import { DataTable, type DataColumn } from '@platform/web/layout/DataTable';
import { LogPagination } from '@platform/web/layout/LogPagination';
import { Page, Panel } from '@platform/web/layout/Page';
import { EmptyState, Loaded } from '@platform/web/layout/States';
import { useAccount } from '@platform/web/runtime';
import { TOPICS } from '../domain/requirements';
import type { GridCell, TrainingGrid } from '../domain/training-grid';
import { training } from '../resources/training';
import { TrainingTabs } from './TrainingTabs';

function Held({ cell: { trainingId, validity, expiresOn } }: { cell: GridCell }): ReactNode {
  const { t } = useTranslation();
  return (
    <Link to={recordPath(training, trainingId)}>
      <Badge value={validity}>{optionLabel(t, training.name, 'validity', validity)}</Badge>
      <small>
        {expiresOn
          ? t('safety.checks.validUntil', { date: formatDay(expiresOn) })
          : t('training.grid.noExpiry')}
      </small>
    </Link>
  );
}

function Grid({ grid: { courses, people } }: { grid: TrainingGrid }): ReactNode {
  const { t } = useTranslation();
  const { isGranted } = useAccount();
  const toRecord = (userId: number, name: string, course: TrainingGrid['courses'][number]): ReactNode => (
    <Link
      className="training-grid-add"
      aria-label={t('training.grid.add', { name, course: course.course })}
      to={`${training.path}/create?${new URLSearchParams({ ...course, userId: String(userId) }).toString()}`}
    >
      <PlusOutlined aria-hidden />
    </Link>
  );
  return (
    <div className="training-grid" role="region" aria-label={t('training.grid.title')} tabIndex={0}>
      <DataTable
        rows={people}
        columns={[
          { title: t('fields.userId'), rowScope: 'row', cell: ({ name }) => name },
          ...courses.map((course, index): DataColumn<TrainingGrid['people'][number]> => ({
            title: course.course,
            cell: ({ userId, name, cells }) =>
              cells[index] ? <Held cell={cells[index]} /> : isGranted && toRecord(userId, name, course),
          })),
        ]}
      />
    </div>
  );
}

export default function TrainingGridPage(): ReactNode {
  const { t } = useTranslation();
  const state = useAddressListState();
  const { page, pageSize, filters } = state;
  const { q, topic, projectId } = filters;
  const { query } = useCustom<TrainingGrid>({
    url: '/api/training/grid',
    method: 'get',
    config: { query: { q, topic, projectId, page, size: pageSize } },
    queryOptions: { placeholderData: keepPreviousData },
  });
  return (
    <Page
      title={t('training.title')}
      description={t('training.description')}
      actions={<CreateButton resource={training} />}
    >
      <TrainingTabs />
      <Panel>
        <div className="list-filters" role="search">
          <SearchBox state={state} />
          <OptionFilter
            state={state}
            name="topic"
            label={t('training.fields.topic')}
            options={TOPICS.map((value) => ({ value, label: optionLabel(t, training.name, 'topic', value) }))}
          />
          <ReferencePicker
            to="projects"
            aria-label={t('fields.projectId')}
            placeholder={t('fields.projectId')}
            value={Number(projectId) || null}
            onChange={(id) => state.change({ projectId: id })}
          />
        </div>
        <Loaded query={query}>
          {(grid) => (
            <>
              {grid.courses.length > 0 ? (
                <Grid grid={grid} />
              ) : (
                <EmptyState text={grid.total > 0 ? t('training.empty') : t('list.noMatches')} />
              )}
              <LogPagination state={state} total={grid.total} />
            </>
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}
