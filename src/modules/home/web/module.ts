import { HomeOutlined } from '@ant-design/icons';
import type { WebModule } from '@platform/web/module';
import { HOME } from '@platform/web/navigation';
import { PAYMENTS_PATH } from '../domain/homepage';

export default {
  routes: [
    { name: 'homepage', path: HOME, load: () => import('./HomePage') },
    { name: 'homepage-payments', path: PAYMENTS_PATH, load: () => import('./PaymentsPage') },
  ],
  icons: { homepage: HomeOutlined },
} satisfies WebModule;
