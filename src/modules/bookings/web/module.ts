import { CalendarOutlined } from '@ant-design/icons';
import { absences } from '@modules/availability';
import type { WebModule } from '@platform/web/module';
import { bookings } from '../resource';
import { CALENDAR_PATH } from './paths';

export default {
  pages: {
    bookings: {
      list: () => import('./BookingListPage'),
      create: () => import('./BookingCreatePage'),
      edit: () => import('./BookingEditPage'),
    },
  },
  routes: [{ name: 'bookings-calendar', path: CALENDAR_PATH, load: () => import('./BookingCalendarPage') }],
  tabs: {
    bookings: [
      { text: 'bookings.list', path: bookings.path },
      { text: 'bookings.calendar.title', path: CALENDAR_PATH },
      {
        text: 'absences.title',
        path: absences.path,
        allowed: (ability) => ability.can('list', absences.name),
      },
    ],
  },
  icons: { bookings: CalendarOutlined },
  rareFields: { bookings: ['tourId', 'travelDaysBefore', 'travelDaysAfter'] },
} satisfies WebModule;
