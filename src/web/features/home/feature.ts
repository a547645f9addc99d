import { PAYMENTS_PATH } from '@domain/homepage';
import type { WebFeature } from '@web/feature';
import { HOME } from '@web/navigation';

export default {
  routes: [
    { name: 'homepage', path: HOME, load: () => import('./HomePage') },
    { name: 'homepage-payments', path: PAYMENTS_PATH, load: () => import('./PaymentsPage') },
  ],
} satisfies WebFeature;
