import './declarations';
import type { WebModule } from '@platform/web/module';
import { platformPages } from '@platform/web/platform-pages';
import { inLayerOrder } from './in-layer-order';
import { menu } from './menu';

export const webModules: WebModule[] = [
  platformPages,
  menu,
  ...inLayerOrder(
    import.meta.glob<WebModule>('../modules/*/web/module.ts', { eager: true, import: 'default' }),
  ),
];
