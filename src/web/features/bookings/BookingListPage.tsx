import type { ReactNode } from 'react';
import { bookings } from '@domain/resources/projects/bookings';
import ListPage from '@web/crud/list/ListPage';
import { BookingTabs } from './BookingTabs';

export default function BookingListPage(): ReactNode {
  return <ListPage resource={bookings} above={<BookingTabs />} />;
}
