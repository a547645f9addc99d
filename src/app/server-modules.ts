import type { Feature } from '@platform/server/module';

export const features = Object.values(
  import.meta.glob<Feature>(['../modules/*/server/{module,own-account-routes}.ts', '../platform/server/{lists,mail,search,spreadsheets}/routes.ts'], { eager: true, import: 'default' }),
);
