import type { ReactNode } from 'react';
import ListPage from '@platform/web/crud/list/ListPage';
import type { Cells } from '@platform/web/crud/list/RecordTable';
import { GroupTabs } from '@platform/web/layout/GroupTabs';
import { bookings } from '../resource';

/** A request names its place and its producer in plain text, until the office matches them to contacts. */
const CELLS: Cells<typeof bookings> = {
  venueId: { needs: ['place'], render: ({ venueId, place }) => (venueId ? undefined : place) },
  producerId: {
    needs: ['producerName'],
    render: ({ producerId, producerName }) => (producerId ? undefined : producerName),
  },
};

export default function BookingListPage(): ReactNode {
  return <ListPage resource={bookings} cells={CELLS} above={<GroupTabs group="bookings" />} />;
}
