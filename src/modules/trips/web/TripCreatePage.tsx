import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { useProfile } from '@modules/accounts/web';
import { bookings } from '@modules/bookings';
import { usePayTerms } from '@modules/rate-tables/web';
import CreatePage from '@platform/web/crud/form/CreatePage';
import { useRecords } from '@platform/web/crud/list/use-records';
import { Loaded, LoadingState } from '@platform/web/layout/States';
import { trips } from '../resource';
import { TripInputs } from './TripInputs';

/** A claim starts from the person's own town and, with `?bookingId=3`, from that booking's day and venue. */
export default function TripCreatePage(): ReactNode {
  const account = useProfile();
  const terms = usePayTerms();
  const id = useSearchParams()[0].get('bookingId') ?? '';
  const isOfBooking = /^[1-9]\d{0,8}$/.test(id);
  const { records, query } = useRecords(bookings, { filters: { id } }, isOfBooking);
  if (isOfBooking && query.isPending) return <LoadingState />;
  const [booking] = records ?? [];
  return (
    <Loaded query={terms}>
      {({ today }) => (
        <CreatePage
          resource={trips}
          defaults={{
            origin: account.role === 'user' ? account.city : null,
            destination: booking?.labels?.venueId ?? booking?.place,
            startDate: booking?.date ?? today,
          }}
        >
          <TripInputs />
        </CreatePage>
      )}
    </Loaded>
  );
}
