import type { WebModule } from '@platform/web/module';

export default {
  adminSections: [{ name: 'backups', load: () => import('./BackupsPage') }],
} satisfies WebModule;
