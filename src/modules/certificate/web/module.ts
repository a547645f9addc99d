import type { WebModule } from '@platform/web/module';

export default {
  adminSections: [{ name: 'certificate', load: () => import('./CertificatePage') }],
  tones: { red: ['locked'] },
} satisfies WebModule;
