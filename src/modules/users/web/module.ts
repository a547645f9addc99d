import { TeamOutlined } from '@ant-design/icons';
import type { WebModule } from '@platform/web/module';

export default {
  pages: {
    users: {
      create: () => import('./UserCreatePage'),
      edit: () => import('./UserEditPage'),
      show: () => import('./UserShowPage'),
    },
  },
  icons: { users: TeamOutlined },
  tones: { grey: ['disabled', 'not_invited'], primary: ['joined'], orange: ['invited'] },
} satisfies WebModule;
