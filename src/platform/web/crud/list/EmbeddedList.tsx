import type { ReactNode } from 'react';
import type { Resource } from '@platform/domain/resource';
import { CreateButton } from './CreateButton';
import { SearchBox } from './ListFilters';
import { RecordList, type RecordListProps } from './RecordList';
import { useRecordTable } from './use-record-table';

/** A resource's rows inside another page, such as a project's bookings. */
export function EmbeddedList<R extends Resource>(props: Omit<RecordListProps<R>, 'table'>): ReactNode {
  const table = useRecordTable(props.resource, { fixed: props.fixed, syncWithLocation: false });
  return (
    <>
      <div className="list-filters embedded">
        <SearchBox state={table.state} />
        <CreateButton resource={props.resource} presets={props.fixed ?? {}} />
      </div>
      <RecordList {...props} table={table} />
    </>
  );
}

/** The same, without a search box or a button that creates. */
export function BareList<R extends Resource>(props: Omit<RecordListProps<R>, 'table'>): ReactNode {
  const table = useRecordTable(props.resource, { fixed: props.fixed, syncWithLocation: false });
  return <RecordList {...props} table={table} />;
}
