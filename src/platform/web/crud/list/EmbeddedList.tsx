import { useAbility } from '@casl/react';
import type { ReactNode } from 'react';
import type { Ability } from '@platform/domain/ability';
import type { Resource } from '@platform/domain/resource';
import { CreateButton } from './CreateButton';
import { SearchBox } from './ListFilters';
import { RecordList, type RecordListProps } from './RecordList';
import { tableFields } from './table-fields';
import { useRecordTable, type RecordTableState } from './use-record-table';

type EmbeddedProps<R extends Resource> = Omit<RecordListProps<R>, 'table'>;

function useEmbeddedTable<R extends Resource>(props: EmbeddedProps<R>): RecordTableState {
  const { resource, fixed, columns = resource.columns, cells, children } = props;
  const ability = useAbility<Ability>();
  const fields = children ? undefined : tableFields(ability, resource, columns, cells);
  return useRecordTable(resource, { fixed, fields, syncWithLocation: false });
}

/** A resource's rows inside another page, such as a project's bookings. */
export function EmbeddedList<R extends Resource>(props: EmbeddedProps<R>): ReactNode {
  const table = useEmbeddedTable(props);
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
export function BareList<R extends Resource>(props: EmbeddedProps<R>): ReactNode {
  const table = useEmbeddedTable(props);
  return <RecordList {...props} table={table} />;
}
