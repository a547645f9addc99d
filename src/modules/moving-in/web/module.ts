import { mayMoveIn, MOVING_IN_PATH } from '@modules/opening';
import type { WebModule } from '@platform/web/module';

export default {
  routes: [
    { name: 'moving-in', path: MOVING_IN_PATH, allowed: mayMoveIn, load: () => import('./MovingInPage') },
  ],
  tabs: { books: [{ text: 'moving-in.title', path: MOVING_IN_PATH, allowed: mayMoveIn }] },
} satisfies WebModule;
