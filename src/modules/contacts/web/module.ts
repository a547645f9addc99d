import { ContactsOutlined } from '@ant-design/icons';
import type { WebModule } from '@platform/web/module';

export default {
  pages: {
    contacts: { create: () => import('./ContactCreatePage'), edit: () => import('./ContactEditPage') },
  },
  icons: { contacts: ContactsOutlined },
  rareFields: {
    contacts: [
      'dir3Accounting',
      'dir3Managing',
      'dir3Processing',
      'paymentTermsDays',
      'iban',
      'ownerId',
      'notes',
    ],
  },
} satisfies WebModule;
