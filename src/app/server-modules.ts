import type { ServerModule } from '@platform/server/module';

export const features = Object.values(
  import.meta.glob<ServerModule>(['../modules/*/server/{module,own-account-routes}.ts', '../platform/server/{lists,mail,search,spreadsheets}/routes.ts'], { eager: true, import: 'default' }),
);
