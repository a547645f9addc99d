import { useCustom } from '@refinedev/core';
import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { bookings, type RemainingRecord } from '@modules/bookings';
import { SubstituteDialog } from '@modules/bookings/web';
import { riskAnalysis } from '@modules/safety';
import { SafetyPanel } from '@modules/safety/web';
import { resourceNamed } from '@platform/domain/registry';
import { recordPath, type ApiRecord } from '@platform/domain/resource';
import { optionLabel } from '@platform/domain/texts';
import { MailStatus } from '@platform/web/crud/mail/MailStatus';
import { sourceOf } from '@platform/web/crud/show/FieldValue';
import { OpenRecord } from '@platform/web/crud/show/OpenRecord';
import { RecordDetails } from '@platform/web/crud/show/RecordDetails';
import { ShowFrame } from '@platform/web/crud/show/ShowFrame';
import { Badge } from '@platform/web/layout/Badge';
import { Panel } from '@platform/web/layout/Page';
import { Loaded } from '@platform/web/layout/States';
import { useAccount, useIsInUse } from '@platform/web/runtime';
import { SAFETY_ANCHOR } from '../domain/checklist';
import type { Progress } from '../domain/progress';
import { Checklist } from './Checklist';
import { MoneyTrack } from './MoneyTrack';
import './paperwork.css';

type Booking = ApiRecord<typeof bookings>;

function pointlessCommands({ status, requestedById }: Booking, progress?: Progress): string[] {
  return [
    'join-tour',
    ...(progress?.billing?.excessCents ? [] : ['correct-excess']),
    // A member's request is declined, so that they learn why.
    ...(requestedById && status === 'requested' ? ['cancel', 'delete'] : ['decline']),
    ...(progress?.lacksDrafts ? [] : ['redraft']),
    ...(progress?.isToCome === false ? [] : ['complete']),
    // Its documents would refuse it: the way out of a confirmed booking is to cancel it.
    ...(status === 'requested' ? [] : ['delete']),
  ];
}

function RemainingRecords({ remaining }: { remaining: RemainingRecord[] }): ReactNode {
  const { t } = useTranslation();
  return (
    <Panel title={t('bookings.remaining.title')}>
      <p className="muted">
        {remaining.length > 0 ? t('bookings.remaining.some') : t('bookings.remaining.none')}
      </p>
      <ul className="remaining-records">
        {remaining.map(({ resource, id, label, status }) => (
          <li key={`${resource}/${id}`}>
            <Link to={recordPath(resourceNamed(resource), id)}>
              {t(`${resource}.one`)}: {label}
            </Link>
            {status && <Badge value={status}>{optionLabel(t, resource, 'status', status)}</Badge>}
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function RequestNotice({ booking: { producerId, producerName } }: { booking: Booking }): ReactNode {
  const { t } = useTranslation();
  const isToMatch = useAccount().isGranted && producerName && !producerId;
  const description = isToMatch && t('bookings.matchProducer', { name: producerName });
  return <Alert type="info" showIcon message={t('bookings.awaitingOffice')} description={description} />;
}

function BookingView({ booking }: { booking: Booking }): ReactNode {
  const { t } = useTranslation();
  const { query } = useCustom<Progress>({
    url: `${sourceOf(bookings.name, booking)}/checklist`,
    method: 'get',
  });
  const { role } = useAccount();
  const isInUse = useIsInUse();
  const money = query.data?.data.money;
  const { status, remaining } = booking;
  // What was typed gives way to the contact that the office matched it to.
  const hidden = ['status', booking.producerId && 'producerName', booking.venueId && 'place'];
  const names = Object.keys(bookings.fields).filter((name) => !hidden.includes(name));
  const details = <RecordDetails resource={bookings} record={booking} names={names} />;
  return (
    <ShowFrame
      resource={bookings}
      record={booking}
      hide={[...pointlessCommands(booking, query.data?.data), ...(role === 'user' ? ['agreement'] : [])]}
      defaults={{ cancel: { dueCents: 0 } }}
      dialogs={{ substitute: (props) => <SubstituteDialog booking={booking} {...props} /> }}
    >
      {status === 'requested' && <RequestNotice booking={booking} />}
      {remaining && <RemainingRecords remaining={remaining} />}
      {status === 'confirmed' || status === 'done' || booking.dueCents ? (
        <div className="columns">
          <div className="stack">
            {money && (
              <Panel title={t('bookings.money.title')}>
                <MoneyTrack standing={money} />
              </Panel>
            )}
            <Loaded query={query}>{({ steps }) => <Checklist booking={booking} steps={steps} />}</Loaded>
          </div>
          <div className="stack booking-details">{details}</div>
        </div>
      ) : (
        details
      )}
      <MailStatus resource={bookings} id={booking.id} />
      {status !== 'cancelled' && isInUse(riskAnalysis.path) && (
        <div id={SAFETY_ANCHOR}>
          <SafetyPanel bookingId={booking.id} />
        </div>
      )}
    </ShowFrame>
  );
}

export default function BookingShowPage(): ReactNode {
  return <OpenRecord resource={bookings}>{(booking) => <BookingView booking={booking} />}</OpenRecord>;
}
