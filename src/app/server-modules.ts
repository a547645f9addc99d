import './declarations';
import { basename } from 'node:path';
import type { BaseContext } from '@platform/server/context';
import { registerBehaviours } from '@platform/server/crud/behaviour';
import { registerMigrations, type Migration } from '@platform/server/db/migrate';
import { registerListeners } from '@platform/server/events';
import type { ServerModule } from '@platform/server/module';
import { registerSealedColumns } from '@platform/server/secrets/sealed-columns';
import { inLayerOrder } from './in-layer-order';

export const serverModules = inLayerOrder(
  import.meta.glob<ServerModule>('../modules/*/server/module.ts', { eager: true, import: 'default' }),
);

const migrations = import.meta.glob<Migration['up']>('./migrations/*.ts', { eager: true, import: 'up' });

registerMigrations(Object.entries(migrations).map(([path, up]) => ({ name: basename(path, '.ts'), up })));
registerBehaviours(serverModules.flatMap((module) => module.behaviours ?? []));
registerListeners(serverModules.flatMap((module) => module.listeners ?? []));
registerSealedColumns(serverModules.flatMap((module) => module.secrets ?? []));

export async function catchUp(ctx: BaseContext): Promise<void> {
  for (const module of serverModules) await module.catchUp?.(ctx);
}
