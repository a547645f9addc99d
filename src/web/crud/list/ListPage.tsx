import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Resource } from '@domain/resource';
import { Page, Panel } from '../../layout/Page';
import { CreateButton } from './CreateButton';
import { useAddressListState } from './list-state';
import { ListFilters } from './ListFilters';
import { RecordList, type RecordListProps } from './RecordList';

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
  const { resource } = list;
  const { t } = useTranslation();
  const state = useAddressListState();
  return (
    <Page
      title={title ?? t(`${resource.name}.title`)}
      description={t(`${resource.name}.description`)}
      actions={
        <>
          {actions}
          <CreateButton resource={resource} />
        </>
      }
    >
      {above}
      <Panel>
        <ListFilters resource={resource} state={state} />
        <RecordList {...list} state={state} />
      </Panel>
    </Page>
  );
}
