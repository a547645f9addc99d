import type { ReactNode } from 'react';
import type { Resource } from '@platform/domain/resource';
import { GroupTabs } from '../../layout/GroupTabs';
import { useRuntime } from '../../runtime';
import ListPage from './ListPage';

/** A resource's list, under the group of `tabs` that links to it. */
export default function TabbedListPage({ resource }: { resource: Resource }): ReactNode {
  const [group] =
    useRuntime()
      .modules.flatMap(({ tabs = {} }) => Object.entries(tabs))
      .find(([, tabs]) => tabs.some(({ path }) => path === resource.path)) ?? [];
  return <ListPage resource={resource} above={group && <GroupTabs group={group} />} />;
}
