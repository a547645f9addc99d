import { Button, Pagination } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ApiRecord, Resource } from '@domain/resource';
import { EmptyState, FailedState, LoadingState } from '../../layout/States';
import type { ListState } from './list-state';
import { ListTotals } from './ListTotals';
import { RecordTable } from './RecordTable';
import { useRecords, type Filters } from './use-records';

export interface RecordListProps<R extends Resource = Resource> {
  resource: R;
  state: ListState;
  /** Filters that the page sets and the person cannot clear. */
  fixed?: Filters;
  /** Draws the page of records in place of the table, as cards for instance. */
  children?: (records: ApiRecord<R>[]) => ReactNode;
}

/** A page of records with its totals and paging, or its loading, empty or error state. */
export function RecordList<R extends Resource>({
  resource,
  state,
  fixed = {},
  children,
}: RecordListProps<R>): ReactNode {
  const { t } = useTranslation();
  const filters = { ...state.filters, ...fixed };
  const { records, total, query } = useRecords(resource, { ...state, filters });
  if (query.error) return <FailedState error={query.error} retry={() => query.refetch()} />;
  if (!records) return <LoadingState />;
  if (records.length === 0) {
    const narrowed = Object.keys(state.filters).length > 0 || state.page > 1;
    return (
      <EmptyState text={narrowed ? t('list.noMatches') : t([`${resource.name}.empty`, 'list.empty'])}>
        {narrowed && <Button onClick={state.clearFilters}>{t('list.showAll')}</Button>}
      </EmptyState>
    );
  }
  const columns = resource.columns.filter((name, index) => index === 0 || !(name in fixed));
  return (
    <div className="record-list" aria-busy={query.isPlaceholderData}>
      {children?.(records) ?? (
        <RecordTable resource={resource} records={records} state={state} columns={columns} />
      )}
      <div className="list-footer">
        {resource.totals && <ListTotals resource={resource} filters={filters} />}
        <Pagination
          current={state.page}
          pageSize={state.pageSize}
          total={total}
          showLessItems
          showSizeChanger={total > 10 && { 'aria-label': t('list.pageSize'), virtual: false }}
          pageSizeOptions={[10, 25, 50, 100]}
          showTotal={(_, [from, to]) => t('list.range', { from, to, total })}
          onChange={(page, size) => state.change(size === state.pageSize ? { page } : { size })}
        />
      </div>
    </div>
  );
}
