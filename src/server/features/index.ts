import type { Feature } from '../feature';

export const features = Object.values(
  import.meta.glob<Feature>('./*/feature.ts', { eager: true, import: 'default' }),
);
