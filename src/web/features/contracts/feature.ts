import type { WebFeature } from '@web/feature';

export default { pages: { contracts: { show: () => import('./ContractShowPage') } } } satisfies WebFeature;
