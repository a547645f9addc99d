import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { bookings } from '@modules/bookings';
import { trips } from '@modules/trips';
import { recordPath } from '@platform/domain/resource';
import { MailStatus } from '@platform/web/crud/mail/MailStatus';
import { OpenRecord } from '@platform/web/crud/show/OpenRecord';
import { ShowFrame } from '@platform/web/crud/show/ShowFrame';
import { useAccount, useIsInUse } from '@platform/web/runtime';
import { routesheets } from '../resource';
import { ConfirmationBar } from './ConfirmationBar';
import { SheetPanels } from './SheetPanels';

function BookingLinks({ bookingId }: { bookingId: number }): ReactNode {
  const { t } = useTranslation();
  const { role } = useAccount();
  const isInUse = useIsInUse();
  return (
    <>
      <Link to={recordPath(bookings, bookingId)}>{t('bookings.mail.link')}</Link>
      {role === 'user' && isInUse(trips.path) && (
        <Link to={`${trips.path}/create?bookingId=${bookingId}`}>{t('trips.create')}</Link>
      )}
    </>
  );
}

export default function RoutesheetShowPage(): ReactNode {
  return (
    <OpenRecord resource={routesheets}>
      {(sheet) => (
        <ShowFrame
          resource={routesheets}
          record={sheet}
          hide={sheet.status === 'published' ? ['confirm', 'delete'] : []}
        >
          <ConfirmationBar sheet={sheet} />
          <MailStatus resource={routesheets} id={sheet.id} />
          <SheetPanels
            sheet={sheet}
            links={sheet.bookingId && <BookingLinks bookingId={sheet.bookingId} />}
          />
        </ShowFrame>
      )}
    </OpenRecord>
  );
}
