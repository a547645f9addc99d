import type { WebFeature } from '@platform/web/module';

export default { pages: { contracts: { show: () => import('./ContractShowPage') } } } satisfies WebFeature;
