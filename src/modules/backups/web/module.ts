import type { WebModule } from '@platform/web/module';
import { RehearsalNotice } from './RehearsalNotice';

export default {
  adminSections: [{ name: 'backups', load: () => import('./BackupsPage') }],
  notices: RehearsalNotice,
} satisfies WebModule;
