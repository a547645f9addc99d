import type { WebModule } from '@platform/web/module';
import { INBOX_PATH } from '../domain/notification';
import { InboxBell } from './InboxBell';

export default {
  routes: [{ name: 'notifications', path: INBOX_PATH, load: () => import('./InboxPage') }],
  userMenu: [{ text: 'notifications.title', path: INBOX_PATH }],
  topBar: InboxBell,
} satisfies WebModule;
