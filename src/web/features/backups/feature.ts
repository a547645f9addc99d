import type { WebFeature } from '@web/feature';

export default {
  adminSections: [{ name: 'backups', load: () => import('./BackupsPage') }],
} satisfies WebFeature;
