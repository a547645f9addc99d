import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { bookings } from '@modules/bookings';
import { invoices } from '@modules/invoices';
import { settlements } from '@modules/settlements';
import { MAX_CHILD_ROWS } from '@platform/domain/limits';
import type { ApiRecord } from '@platform/domain/resource';
import { CreateButton } from '@platform/web/crud/list/CreateButton';
import { BareList } from '@platform/web/crud/list/EmbeddedList';
import { useRecords } from '@platform/web/crud/list/use-records';
import { OpenRecord } from '@platform/web/crud/show/OpenRecord';
import { RecordDetails } from '@platform/web/crud/show/RecordDetails';
import { ShowFrame } from '@platform/web/crud/show/ShowFrame';
import { Panel } from '@platform/web/layout/Page';
import { tours } from '../resource';

function TourView({ tour }: { tour: ApiRecord<typeof tours> }): ReactNode {
  const { t } = useTranslation();
  const { records = [] } = useRecords(bookings, { filters: { tourId: tour.id }, pageSize: MAX_CHILD_ROWS });
  const bookingId = records.map(({ id }) => id);
  const hasRequests = records.some(({ status }) => status === 'requested');
  return (
    <ShowFrame
      resource={tours}
      record={tour}
      main={hasRequests ? 'confirm' : 'invoice'}
      hide={hasRequests ? [] : ['confirm']}
    >
      <RecordDetails resource={tours} record={tour} names={Object.keys(tours.fields).slice(1)} />
      <Panel
        title={t('tours.fields.dateCount')}
        actions={
          <CreateButton resource={bookings} presets={{ tourId: tour.id, projectId: tour.projectId }} />
        }
      >
        <BareList
          resource={bookings}
          fixed={{ tourId: tour.id }}
          columns={['date', 'startTime', 'venueId', 'chargeCents', 'status']}
        />
      </Panel>
      {bookingId.length > 0 &&
        [invoices, settlements].map((resource) => (
          <Panel key={resource.name} title={t(`${resource.name}.title`)}>
            <BareList resource={resource} fixed={{ bookingId }} />
          </Panel>
        ))}
    </ShowFrame>
  );
}

export default function TourShowPage(): ReactNode {
  return <OpenRecord resource={tours}>{(tour) => <TourView tour={tour} />}</OpenRecord>;
}
