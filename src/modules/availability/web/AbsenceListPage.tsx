import type { ReactNode } from 'react';
import ListPage from '@platform/web/crud/list/ListPage';
import { GroupTabs } from '@platform/web/layout/GroupTabs';
import { absences } from '../resource';

export default function AbsenceListPage(): ReactNode {
  return <ListPage resource={absences} above={<GroupTabs group="bookings" />} />;
}
