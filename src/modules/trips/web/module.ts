import { CarOutlined } from '@ant-design/icons';
import type { WebModule } from '@platform/web/module';

export default {
  pages: {
    trips: {
      show: () => import('./TripShowPage'),
      create: () => import('./TripCreatePage'),
      edit: () => import('./TripEditPage'),
    },
  },
  icons: { trips: CarOutlined },
} satisfies WebModule;
