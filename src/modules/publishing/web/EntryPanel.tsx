import { useAbility } from '@casl/react';
import { useCustomMutation } from '@refinedev/core';
import { Button, Popconfirm } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Ability } from '@platform/domain/ability';
import type { ApiRecord, Resource } from '@platform/domain/resource';
import { useRecords, type Filters } from '@platform/web/crud/list/use-records';
import { FieldValue, sourceOf } from '@platform/web/crud/show/FieldValue';
import { CommandButton } from '@platform/web/crud/show/RecordButtons';
import { FieldList } from '@platform/web/crud/show/RecordDetails';
import { useRecordCommands } from '@platform/web/crud/show/use-record-commands';
import { Panel } from '@platform/web/layout/Page';
import { Pager } from '@platform/web/layout/Pager';
import { FailedState, LoadingState } from '@platform/web/layout/States';
import { usePaletteCommands } from '@platform/web/palette/page-commands';

const PAGE_SIZE = 20;

interface EntryPanelProps {
  resource: Resource;
  /** Narrows the entries to those of the open record. */
  of: Filters;
  title: string;
  /** What is shown of each entry, under its person's name. */
  names: readonly string[];
}

/** The generated command would leave for the resource's list, and entries have none. */
function DeleteButton({ source, name }: { source: string; name: string }): ReactNode {
  const { t } = useTranslation();
  const { mutate } = useCustomMutation();
  return (
    <Popconfirm
      title={t('record.deleteConfirm', { name })}
      okText={t('common.delete')}
      cancelText={t('common.cancel')}
      onConfirm={() => mutate({ url: source, method: 'delete', values: {} })}
    >
      <Button type="text" danger>
        {t('common.delete')}
      </Button>
    </Popconfirm>
  );
}

function Entry({
  resource,
  names,
  entry,
}: Pick<EntryPanelProps, 'resource' | 'names'> & { entry: ApiRecord }): ReactNode {
  const ability = useAbility<Ability>();
  const { commands, dialog } = useRecordCommands(resource, entry, { hide: ['delete'] });
  const person = entry.labels?.userId ?? '';
  const source = sourceOf(resource.name, entry);
  const { status } = resource.fields;
  usePaletteCommands(
    commands.map(({ key, label, run }) => ({ key: `${key}-${entry.id}`, label: `${label}: ${person}`, run })),
  );
  return (
    <li>
      <div className="button-row">
        <h3>{person}</h3>
        {status && (
          <FieldValue owner={resource.name} name="status" field={status} record={entry} source={source} />
        )}
        <div className="button-row">
          {commands.map((command) => (
            <CommandButton key={command.key} command={command} />
          ))}
          {ability.can('delete', resource.name) && <DeleteButton source={source} name={entry.label} />}
        </div>
      </div>
      <FieldList resource={resource} record={entry} names={names} />
      {dialog}
    </li>
  );
}

/** Everyone's entries for the office; for a member, the server returns only their own. */
export function EntryPanel({ resource, of, title, names }: EntryPanelProps): ReactNode {
  const [page, setPage] = useState(1);
  const { records, total, query } = useRecords(resource, { filters: of, page, pageSize: PAGE_SIZE });
  // The last entry of the last page was deleted.
  if (records?.length === 0 && page > 1 && !query.isPlaceholderData) setPage(page - 1);
  if (query.error) return <FailedState error={query.error} retry={() => query.refetch()} />;
  return (
    <Panel
      title={title}
      actions={<Pager simple current={page} pageSize={PAGE_SIZE} total={total} onChange={setPage} />}
    >
      {!records && <LoadingState />}
      <ul className="entries">
        {records?.map((entry) => (
          <Entry key={entry.id} resource={resource} names={names} entry={entry} />
        ))}
      </ul>
    </Panel>
  );
}
