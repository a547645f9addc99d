import type { WebFeature } from '@web/feature';

export default {
  adminSections: [{ name: 'certificate', load: () => import('./CertificatePage') }],
} satisfies WebFeature;
