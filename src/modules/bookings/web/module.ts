import type { WebFeature } from '@platform/web/module';
import { CALENDAR_PATH } from './paths';

export default {
  pages: {
    bookings: {
      list: () => import('./BookingListPage'),
      create: () => import('./BookingCreatePage'),
      show: () => import('./BookingShowPage'),
    },
  },
  routes: [{ name: 'bookings-calendar', path: CALENDAR_PATH, load: () => import('./BookingCalendarPage') }],
} satisfies WebFeature;
