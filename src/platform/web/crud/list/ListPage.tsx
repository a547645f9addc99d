import { useAbility } from '@casl/react';
import { useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Ability } from '@platform/domain/ability';
import { columnChoices } from '@platform/domain/list-preferences';
import type { Resource } from '@platform/domain/resource';
import { Additions } from '../../additions';
import { Page, Panel } from '../../layout/Page';
import { ColumnChooser } from './ColumnChooser';
import { CreateButton } from './CreateButton';
import { ExportMenu } from './ExportMenu';
import { ImportButton } from './ImportButton';
import { useAddressListState } from './list-state';
import { ListFilters } from './ListFilters';
import { RecordList, type RecordListProps } from './RecordList';
import { SavedViews } from './SavedViews';
import { SortMenu } from './SortMenu';
import { useListKeys } from './use-list-keys';
import { useListPreferences } from './use-list-preferences';

interface ListPageProps<R extends Resource> extends Omit<RecordListProps<R>, 'state'> {
  title?: string;
  /** Buttons before the one that creates. */
  actions?: ReactNode;
  /** Between the title and the list: tabs, or a summary. */
  above?: ReactNode;
}

export default function ListPage<R extends Resource>({
  title,
  actions,
  above,
  ...list
}: ListPageProps<R>): ReactNode {
  const { resource, fixed = {} } = list;
  const { t } = useTranslation();
  const state = useAddressListState();
  const preferences = useListPreferences(resource);
  const readable = columnChoices(useAbility<Ability>(), resource);
  const declared = (list.columns ?? resource.columns).filter(
    (name, index) => readable.includes(name) && (index === 0 || !(name in fixed)),
  );
  const columns = preferences.columns.length > 0 ? preferences.columns : declared;
  const isTable = !list.children;
  const root = useRef<HTMLDivElement>(null);
  useListKeys(root);
  return (
    <Page
      title={title ?? t(`${resource.name}.title`)}
      description={t(`${resource.name}.description`)}
      actions={
        <>
          {actions}
          <Additions place="list-buttons" />
          <ImportButton resource={resource} />
          <ExportMenu
            inPalette
            resource={resource}
            filters={{ ...state.filters, ...fixed }}
            sort={state.sort}
          />
          <CreateButton resource={resource} />
        </>
      }
    >
      {above}
      <Panel>
        <div ref={root}>
          <ListFilters resource={resource} state={state}>
            <SortMenu
              resource={resource}
              state={state}
              columns={columns}
              className={isTable ? 'cards-only' : ''}
            />
            <SavedViews state={state} preferences={preferences} />
            {isTable && (
              <ColumnChooser resource={resource} shown={columns} onChoose={preferences.chooseColumns} />
            )}
          </ListFilters>
          <RecordList selectable={isTable} {...list} state={state} columns={columns} />
        </div>
      </Panel>
    </Page>
  );
}
