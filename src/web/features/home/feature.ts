import type { WebFeature } from '@web/feature';
import { HOME } from '@web/navigation';

export default {
  routes: [{ name: 'homepage', path: HOME, load: () => import('./HomePage') }],
} satisfies WebFeature;
