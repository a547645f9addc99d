import { useAbility } from '@casl/react';
import { List } from '@refinedev/antd';
import { CanAccess } from '@refinedev/core';
import { Form } from 'antd';
import { useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Ability } from '@platform/domain/ability';
import { columnChoices } from '@platform/domain/list-preferences';
import type { Resource } from '@platform/domain/resource';
import { Additions } from '../../additions';
import { frameProps, Panel } from '../../layout/Page';
import { ColumnChooser } from './ColumnChooser';
import { CreateButton } from './CreateButton';
import { ExportMenu } from './ExportMenu';
import { ImportButton } from './ImportButton';
import { ListFilters } from './ListFilters';
import { RecordList, type RecordListProps } from './RecordList';
import { SavedViews } from './SavedViews';
import { SortMenu } from './SortMenu';
import { tableFields } from './table-fields';
import { useListKeys } from './use-list-keys';
import { useListPreferences } from './use-list-preferences';
import { useRecordTable } from './use-record-table';

interface ListPageProps<R extends Resource> extends Omit<RecordListProps<R>, 'table'> {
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
  const ability = useAbility<Ability>();
  const preferences = useListPreferences(resource);
  const readable = columnChoices(ability, resource);
  const declared = (list.columns ?? resource.columns).filter(
    (name, index) => readable.includes(name) && (index === 0 || !(name in fixed)),
  );
  const columns = preferences.columns.length > 0 ? preferences.columns : declared;
  const isTable = !list.children;
  // The declared columns too: the rows that were asked for before the preferences arrived then often serve.
  const fields = isTable ? tableFields(ability, resource, [...declared, ...columns], list.cells) : undefined;
  const table = useRecordTable(resource, { fixed, fields, syncWithLocation: true });
  const { state } = table;
  const root = useRef<HTMLDivElement>(null);
  useListKeys(root);
  const frame = frameProps({
    title: title ?? t(`${resource.name}.title`),
    description: t(`${resource.name}.description`),
    actions: (
      <>
        {actions}
        <Additions place="list-buttons" />
        <CanAccess resource={resource.name} action="import">
          <ImportButton resource={resource} />
        </CanAccess>
        <ExportMenu
          inPalette
          resource={resource}
          filters={{ ...state.filters, ...fixed }}
          sort={state.sort}
        />
        <CreateButton resource={resource} />
      </>
    ),
  });
  return (
    <List resource={resource.name} {...frame}>
      {above}
      <Panel>
        <div ref={root}>
          <Form form={table.searchFormProps.form} component={false}>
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
          </Form>
          <RecordList selectable={isTable} {...list} table={table} columns={columns} />
        </div>
      </Panel>
    </List>
  );
}
