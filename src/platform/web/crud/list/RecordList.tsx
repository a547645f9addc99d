import './list.css';
import { Button, Pagination } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ApiRecord, Resource } from '@platform/domain/resource';
import { EmptyState, FailedState, LoadingState } from '../../layout/States';
import { BulkBar } from './BulkBar';
import { ListTotals } from './ListTotals';
import { RecordTable, type Cells } from './RecordTable';
import type { RecordTableState } from './use-record-table';
import type { Filters } from './use-records';
import { useSelection } from './use-selection';

export interface RecordListProps<R extends Resource = Resource> {
  resource: R;
  table: RecordTableState;
  /** Filters that the page sets and the person cannot clear. */
  fixed?: Filters;
  /** In place of the declared ones. */
  columns?: readonly string[];
  cells?: Cells<R>;
  /** Offers a box on each row, and actions for those that are ticked. */
  selectable?: boolean;
  /** Renders the page of records in place of the table, as cards for instance. */
  children?: (records: ApiRecord<R>[]) => ReactNode;
}

/** A page of records with its totals and paging, or its loading, empty or error state. */
export function RecordList<R extends Resource>({
  resource,
  table,
  fixed = {},
  columns = resource.columns.filter((name, index) => index === 0 || !(name in fixed)),
  cells,
  selectable = false,
  children,
}: RecordListProps<R>): ReactNode {
  const { t } = useTranslation();
  const { state, tableQuery: query } = table;
  const filters = { ...state.filters, ...fixed };
  const { data: records, total = 0 } = query.data ?? {};
  const selection = useSelection(filters, records);

  function renderRows(): ReactNode {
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
    return (
      <div className="record-list" aria-busy={query.isPlaceholderData}>
        {children?.(records as ApiRecord<R>[]) ?? (
          <RecordTable
            resource={resource}
            table={table}
            columns={columns}
            cells={cells as Cells | undefined}
            selection={selectable ? selection : undefined}
          />
        )}
        <div className="list-footer">
          {resource.totals && <ListTotals resource={resource} filters={filters} rowCount={total} />}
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

  // The bar stands apart from the rows, so that its results stay on screen when an action empties the list.
  return (
    <>
      {renderRows()}
      {selectable && <BulkBar resource={resource} selection={selection} sort={state.sort} />}
    </>
  );
}
