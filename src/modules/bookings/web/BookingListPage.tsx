import type { ReactNode } from 'react';
import type { ApiRecord } from '@platform/domain/resource';
import ListPage from '@platform/web/crud/list/ListPage';
import { GroupTabs } from '@platform/web/layout/GroupTabs';
import { bookings } from '../resource';

/** A request names its place and its producer in plain text, until the office matches them to contacts. */
const CELLS = {
  venueId: ({ venueId, place }: ApiRecord<typeof bookings>) => (venueId ? undefined : place),
  producerId: ({ producerId, producerName }: ApiRecord<typeof bookings>) =>
    producerId ? undefined : producerName,
};

export default function BookingListPage(): ReactNode {
  return <ListPage resource={bookings} cells={CELLS} above={<GroupTabs group="bookings" />} />;
}
