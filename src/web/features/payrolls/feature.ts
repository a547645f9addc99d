import type { WebFeature } from '@web/feature';

export default { hiddenInMenu: ['settlements'] } satisfies WebFeature;
