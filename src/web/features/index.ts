import type { WebFeature } from '../feature';

export const features = Object.values(
  import.meta.glob<WebFeature>('./*/feature.ts', { eager: true, import: 'default' }),
);
