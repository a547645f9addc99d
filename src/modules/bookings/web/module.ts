import { CalendarOutlined } from '@ant-design/icons';
import type { WebModule } from '@platform/web/module';
import { CALENDAR_PATH } from './paths';

export default {
  pages: {
    bookings: {
      list: () => import('./BookingListPage'),
      create: () => import('./BookingCreatePage'),
    },
  },
  routes: [{ name: 'bookings-calendar', path: CALENDAR_PATH, load: () => import('./BookingCalendarPage') }],
  icons: { bookings: CalendarOutlined },
} satisfies WebModule;
