import { OFFICE_WORK, type Ability } from '@platform/domain/ability';
import type { WebModule } from '@platform/web/module';
import { BOARD_PATH } from '../domain/board';

const allowed = (ability: Ability): boolean => ability.can('manage', OFFICE_WORK);

export default {
  pages: { bookings: { show: () => import('./BookingShowPage') } },
  routes: [{ name: 'board', path: BOARD_PATH, allowed, load: () => import('./BoardPage') }],
  tabs: { bookings: [{ text: 'board.title', path: BOARD_PATH, allowed }] },
} satisfies WebModule;
