import type { WebModule } from '@platform/web/module';
import { CALENDAR_PATH } from './paths';

export default {
  pages: {
    bookings: {
      list: () => import('./BookingListPage'),
      create: () => import('./BookingCreatePage'),
      show: () => import('@modules/paperwork/web/BookingShowPage'),
    },
  },
  routes: [{ name: 'bookings-calendar', path: CALENDAR_PATH, load: () => import('./BookingCalendarPage') }],
} satisfies WebModule;
