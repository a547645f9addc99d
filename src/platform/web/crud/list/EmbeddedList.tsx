import type { ReactNode } from 'react';
import type { Resource } from '@platform/domain/resource';
import { CreateButton } from './CreateButton';
import { useLocalListState } from './list-state';
import { SearchBox } from './ListFilters';
import { RecordList, type RecordListProps } from './RecordList';

/** The rows of one resource that belong to the page that it stands in. */
export function EmbeddedList<R extends Resource>(props: Omit<RecordListProps<R>, 'state'>): ReactNode {
  const state = useLocalListState();
  return (
    <>
      <div className="list-filters embedded">
        <SearchBox state={state} />
        <CreateButton resource={props.resource} presets={props.fixed ?? {}} />
      </div>
      <RecordList {...props} state={state} />
    </>
  );
}
