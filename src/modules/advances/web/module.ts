import type { WebModule } from '@platform/web/module';
import { advances } from '../resource';

export default { hiddenInMenu: [advances.name] } satisfies WebModule;
