import layers from './layers.json';

const ORDER = Object.values(layers).flat();

/** From the lowest module up. One that `layers.json` does not list stands on top. */
function rankOf(path: string): number {
  const rank = ORDER.findIndex((name) => path.includes(`/modules/${name}/`));
  return rank < 0 ? ORDER.length : rank;
}

export const inLayerOrder = <Module>(byPath: Record<string, Module>): Module[] =>
  Object.entries(byPath)
    .sort(([a], [b]) => rankOf(a) - rankOf(b))
    .map(([, module]) => module);
