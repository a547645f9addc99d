import type { WebModule } from '@platform/web/module';

export const features = Object.values(
  import.meta.glob<WebModule>(['../modules/*/web/module.ts', '../platform/web/layout/modules-routes.ts', '../platform/web/crud/mail/routes.ts'], { eager: true, import: 'default' }),
);
