import type { ReactNode } from 'react';
import EditPage from '@platform/web/crud/form/EditPage';
import { bookings } from '../resource';
import { BookingInputs } from './BookingInputs';

export default function BookingEditPage(): ReactNode {
  return (
    <EditPage resource={bookings}>
      <BookingInputs />
    </EditPage>
  );
}
