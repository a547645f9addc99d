import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatDay, isDay } from '@platform/domain/dates';
import { changesTo } from '@platform/web/crud/form/changes';
import { useFormScope } from '@platform/web/crud/form/form-scope';
import { FoldedInputs } from '@platform/web/crud/form/MoreFields';
import { useTyped } from '@platform/web/crud/form/use-typed';
import { calendarDayOf } from '../domain/working-day';
import type { Booking } from '../resource';
import { BusyNotes } from './BusyNotes';
import { ChangePreview } from './ChangePreview';

export function BookingInputs(): ReactNode {
  const { t } = useTranslation();
  const { record, fields } = useFormScope();
  const { id, status } = record as Partial<Booking>;
  const typed = useTyped<Booking>();
  const { date = '', startTime = null } = typed;
  const nextDay = isDay(date) && calendarDayOf(date, startTime);
  const changes = Object.fromEntries(
    Object.entries(changesTo(record, typed)).filter(([name]) => name in fields),
  );
  return (
    <BusyNotes date={date} exceptId={id}>
      <FoldedInputs />
      {nextDay && nextDay !== date && (
        <Alert
          type="info"
          showIcon
          message={t('bookings.afterMidnight', {
            date: formatDay(date),
            next: formatDay(nextDay),
            time: startTime,
          })}
        />
      )}
      {id && status !== 'requested' && Object.keys(changes).length > 0 && (
        <ChangePreview bookingId={id} request={{ changes }} />
      )}
    </BusyNotes>
  );
}
