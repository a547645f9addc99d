import { bookings } from '@modules/bookings';
import { addTo, type WebModule } from '@platform/web/module';

export default {
  additions: [addTo(bookings, 'panels', () => import('./CommentsPanel'))],
} satisfies WebModule;
