import { useList } from '@refinedev/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { bookings } from '@modules/bookings';
import { CALENDAR_PATH, useDayWords } from '@modules/bookings/web';
import { recordPath, type ApiRecord } from '@platform/domain/resource';
import { optionLabel } from '@platform/domain/texts';
import { Badge } from '@platform/web/layout/Badge';
import { Panel } from '@platform/web/layout/Page';
import { Loaded } from '@platform/web/layout/States';
import { toCrudFilters, toSorters } from '@platform/web/providers/list-url';

const SHOWN = 5;

export function NextBookings(): ReactNode {
  const { t } = useTranslation();
  const words = useDayWords();
  const { query } = useList<ApiRecord<typeof bookings>>({
    resource: bookings.name,
    filters: toCrudFilters({ view: 'mine' }),
    sorters: [...toSorters('date'), ...toSorters('startTime')],
    pagination: { pageSize: SHOWN },
  });
  return (
    <Panel
      title={t('homepage.nextBookings')}
      actions={<Link to={CALENDAR_PATH}>{t('bookings.calendar.title')}</Link>}
    >
      {query.data?.data.length === 0 && <p className="muted home-quiet">{t('homepage.noBookings')}</p>}
      <Loaded query={query}>
        {(records) => (
          <ul className="home-list">
            {records.map(({ id, date, startTime, place, status, labels = {} }) => (
              <li key={id}>
                <Link to={recordPath(bookings, id)}>
                  <time className="day-tile" dateTime={date}>
                    <strong>{words(date, 'D')}</strong> {words(date, 'MMM')}
                  </time>
                  <span className="home-grow">
                    <strong>{labels.projectId}</strong>
                    <span className="muted home-detail">
                      {[words(date, 'dddd'), startTime, labels.venueId ?? place].filter(Boolean).join(' · ')}
                    </span>
                  </span>
                  {status === 'requested' && (
                    <Badge value={status}>{optionLabel(t, bookings.name, 'status', status)}</Badge>
                  )}
                </Link>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      {(query.data?.total ?? 0) > SHOWN && (
        <Link to={`${bookings.path}?view=mine`}>{t('homepage.moreBookings')}</Link>
      )}
    </Panel>
  );
}
