import type { WebModule } from '@platform/web/module';

export default {
  pages: { bookings: { show: () => import('./BookingShowPage') } },
} satisfies WebModule;
