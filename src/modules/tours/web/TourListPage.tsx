import type { ReactNode } from 'react';
import ListPage from '@platform/web/crud/list/ListPage';
import { GroupTabs } from '@platform/web/layout/GroupTabs';
import { tours } from '../resource';

export default function TourListPage(): ReactNode {
  return <ListPage resource={tours} above={<GroupTabs group="bookings" />} />;
}
