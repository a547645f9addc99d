import { PAYMENTS_PATH } from '../domain/homepage';
import type { WebModule } from '@platform/web/module';
import { HOME } from '@platform/web/navigation';

export default {
  routes: [
    { name: 'homepage', path: HOME, load: () => import('./HomePage') },
    { name: 'homepage-payments', path: PAYMENTS_PATH, load: () => import('./PaymentsPage') },
  ],
} satisfies WebModule;
