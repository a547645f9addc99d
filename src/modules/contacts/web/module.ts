import { ContactsOutlined } from '@ant-design/icons';
import type { WebModule } from '@platform/web/module';

export default {
  pages: {
    contacts: { create: () => import('./ContactCreatePage'), edit: () => import('./ContactEditPage') },
  },
  icons: { contacts: ContactsOutlined },
} satisfies WebModule;
