import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LinkTabs } from '@platform/web/layout/LinkTabs';
import { bookings } from '../resource';
import { CALENDAR_PATH } from './paths';

export function BookingTabs(): ReactNode {
  const { t } = useTranslation();
  const tabs = [
    { label: t('bookings.list'), path: bookings.path },
    { label: t('bookings.calendar.title'), path: CALENDAR_PATH },
  ];
  return <LinkTabs label={t('bookings.title')} tabs={tabs} />;
}
