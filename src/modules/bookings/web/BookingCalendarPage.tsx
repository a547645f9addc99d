import { LeftOutlined, RightOutlined } from '@ant-design/icons';
import { useCustom } from '@refinedev/core';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router';
import { addDays, daysBetween, type Day } from '@platform/domain/dates';
import { firstDayOf, lastDayOf, MONTH_PATTERN, shiftMonth, weekdayOf } from '@platform/domain/months';
import { recordPath } from '@platform/domain/resource';
import { optionLabel } from '@platform/domain/texts';
import { CreateButton } from '@platform/web/crud/list/CreateButton';
import { useToneOf } from '@platform/web/layout/Badge';
import { GroupTabs } from '@platform/web/layout/GroupTabs';
import { LinkButton } from '@platform/web/layout/LinkButton';
import { Page, Panel } from '@platform/web/layout/Page';
import { Loaded } from '@platform/web/layout/States';
import type { Calendar } from '../domain/calendar';
import { bookings } from '../resource';
import { CALENDAR_PATH } from './paths';
import { useDayWords } from './use-day-words';
import './bookings.css';

const daysFrom = (first: Day, length: number): Day[] =>
  Array.from({ length }, (_, index) => addDays(first, index));

function Entry({ booking }: { booking: Calendar['bookings'][number] }): ReactNode {
  const { t } = useTranslation();
  const toneOf = useToneOf();
  const { id, status, startTime, place, labels = {} } = booking;
  return (
    <Link
      to={recordPath(bookings, id)}
      className={`calendar-entry badge badge-${toneOf(status)}`}
      data-status={status}
    >
      <strong>{labels.projectId}</strong>
      <span>{labels.venueId ?? place}</span>
      <span>{[startTime, optionLabel(t, bookings.name, 'status', status)].filter(Boolean).join(' · ')}</span>
    </Link>
  );
}

/** A grid of weeks on a wide screen; on a phone the same list shows only the days that have a booking. */
function MonthGrid({ month, today, holds, bookings: all }: Calendar): ReactNode {
  const { t } = useTranslation();
  const words = useDayWords();
  const first = firstDayOf(month);
  const lead = weekdayOf(first);
  return (
    <Panel
      title={words(first, 'MMMM YYYY')}
      actions={
        <div className="button-row">
          <LinkButton
            to={`${CALENDAR_PATH}?month=${shiftMonth(month, -1)}`}
            icon={<LeftOutlined aria-hidden />}
            aria-label={t('bookings.calendar.previous')}
          />
          <LinkButton to={CALENDAR_PATH}>{t('bookings.calendar.today')}</LinkButton>
          <LinkButton
            to={`${CALENDAR_PATH}?month=${shiftMonth(month, 1)}`}
            icon={<RightOutlined aria-hidden />}
            aria-label={t('bookings.calendar.next')}
          />
        </div>
      }
    >
      <div className="calendar-weekdays" aria-hidden>
        {daysFrom(addDays(first, -lead), 7).map((day) => (
          <span key={day}>{words(day, 'dddd')}</span>
        ))}
      </div>
      <ol className="calendar">
        {daysFrom(first, daysBetween(first, lastDayOf(month)) + 1).map((day) => {
          const entries = all.filter(({ date }) => date === day);
          const held = holds.filter(({ date }) => date === day);
          return (
            <li
              key={day}
              style={{ gridColumn: weekdayOf(day) + 1 }}
              data-empty={entries.length + held.length === 0}
              aria-current={day === today ? 'date' : undefined}
            >
              <time dateTime={day}>
                <span className="phone-only">{words(day, 'dddd')} </span>
                {Number(day.slice(8))}
              </time>
              {entries.map((booking) => (
                <Entry key={booking.id} booking={booking} />
              ))}
              {held.map(({ label, path }) => (
                <Link key={path} to={path} className="calendar-entry badge badge-grey">
                  <strong>{t('bookings.calendar.held')}</strong>
                  <span>{label}</span>
                </Link>
              ))}
            </li>
          );
        })}
      </ol>
      {all.length + holds.length === 0 && <p className="muted phone-only">{t('bookings.calendar.empty')}</p>}
    </Panel>
  );
}

export default function BookingCalendarPage(): ReactNode {
  const { t } = useTranslation();
  const asked = useSearchParams()[0].get('month') ?? '';
  const { query } = useCustom<Calendar>({
    url: '/api/bookings/calendar',
    method: 'get',
    config: { query: MONTH_PATTERN.test(asked) ? { month: asked } : {} },
    queryOptions: { placeholderData: keepPreviousData },
  });
  return (
    <Page
      title={t('bookings.title')}
      description={t('bookings.description')}
      actions={<CreateButton resource={bookings} />}
    >
      <GroupTabs group="bookings" />
      <Loaded query={query}>{(calendar) => <MonthGrid {...calendar} />}</Loaded>
    </Page>
  );
}
