import type { ReactNode } from 'react';
import type { Resource } from '@platform/domain/resource';
import ListPage from '@platform/web/crud/list/ListPage';
import { GroupTabs } from '@platform/web/layout/GroupTabs';

export default function FiledListPage({ resource }: { resource: Resource }): ReactNode {
  return <ListPage resource={resource} above={<GroupTabs group="tax-returns" />} />;
}
