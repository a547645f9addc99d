import { bookings } from '@modules/bookings';
import { addTo, type WebModule } from '@platform/web/module';
import { tours } from '../resource';

export default {
  pages: {
    tours: {
      list: () => import('@platform/web/crud/list/TabbedListPage'),
      show: () => import('./TourShowPage'),
    },
  },
  additions: [addTo(bookings, 'buttons', () => import('./RepeatButton'))],
  tabs: { bookings: [{ text: 'tours.title', path: tours.path }] },
  hiddenInMenu: [tours.name],
} satisfies WebModule;
