import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ApiRecord, Labelled } from '@platform/domain/resource';
import { FieldValue, Picture, sourceOf } from '@platform/web/crud/show/FieldValue';
import { OpenRecord } from '@platform/web/crud/show/OpenRecord';
import { FieldList } from '@platform/web/crud/show/RecordDetails';
import { ShowFrame } from '@platform/web/crud/show/ShowFrame';
import { KeyFigures } from '@platform/web/layout/KeyFigures';
import { Panel } from '@platform/web/layout/Page';
import { trips } from '../resource';
import './trips.css';

type Trip = ApiRecord<typeof trips>;

const DETAILS = [
  'travellerId',
  'bookingId',
  'origin',
  'destination',
  'startDate',
  'endDate',
  'km',
  'kmRateCents',
  'mileageCents',
  'tollsCents',
  'mealsCents',
  'lodgingCents',
  'overnight',
  'abroad',
  'settlementId',
  'notes',
] as const;

/** Photos are shown, so that a claim can be checked without downloading anything. */
function Receipts({ trip }: { trip: Trip }): ReactNode {
  const source = sourceOf(trips.name, trip);
  return (
    <ul className="trip-receipts">
      {trip.receipts.map((receipt: Trip['receipts'][number] & Labelled, index) => (
        <li key={index}>
          {/\.(jpe?g|png|webp|gif)$/i.test(receipt.labels?.fileId ?? '') && (
            <Picture path={`${source}/files/${receipt.fileId}`} alt="" />
          )}
          <FieldValue
            owner={trips.name}
            name="fileId"
            field={trips.fields.receipts.fields.fileId}
            record={receipt}
            source={source}
          />
        </li>
      ))}
    </ul>
  );
}

export default function TripShowPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <OpenRecord resource={trips}>
      {(trip) => (
        <ShowFrame resource={trips} record={trip}>
          {trip.rejectionReason && (
            <Alert type="error" showIcon message={trip.rejectionReason} description={t('trips.resubmit')} />
          )}
          <KeyFigures
            figures={(['totalCents', 'exemptCents', 'taxableCents'] as const).map((name) => [
              t(`trips.fields.${name}`),
              trip[name],
            ])}
          />
          <Panel>
            <FieldList resource={trips} record={trip} names={DETAILS.filter((name) => trip[name])} />
          </Panel>
          {trip.receipts.length > 0 && (
            <Panel title={t('trips.fields.receipts')}>
              <Receipts trip={trip} />
            </Panel>
          )}
        </ShowFrame>
      )}
    </OpenRecord>
  );
}
