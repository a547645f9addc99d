import { bookings } from '@domain/resources/projects/bookings';
import type { WebFeature } from '@web/feature';

export const CALENDAR_PATH = `${bookings.path}/calendar`;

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
