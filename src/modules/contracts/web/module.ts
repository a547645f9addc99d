import type { WebModule } from '@platform/web/module';

export default { pages: { contracts: { show: () => import('./ContractShowPage') } } } satisfies WebModule;
