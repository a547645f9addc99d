import type { Resource, Settings } from '@platform/domain/resource';

// Every declaration under an area's folder is registered, so a new module needs no line here.
const areas = import.meta.glob<Record<string, unknown>>(['../modules/*/{resource,settings}.ts', '../modules/*/resources/*.ts', '../platform/domain/organisation.ts'], { eager: true });

const declarations = Object.values(areas)
  .flatMap((exported) => Object.values(exported))
  .filter(
    (value): value is Resource | Settings =>
      typeof value === 'object' && value !== null && 'fields' in value && 'name' in value,
  );

const isResource = (declaration: Resource | Settings): declaration is Resource => 'grants' in declaration;

/** In the order of their paths, which is the order of the menu. */
export const resources: readonly Resource[] = declarations
  .filter(isResource)
  .sort((a, b) => ((a.path ?? a.name) < (b.path ?? b.name) ? -1 : 1));

export const settingsGroups: readonly Settings[] = declarations.filter(
  (declaration) => !isResource(declaration),
);

const byName = new Map(resources.map((resource) => [resource.name, resource]));

export const findResource = (name: string): Resource | undefined => byName.get(name);

export function resourceNamed(name: string): Resource {
  const resource = findResource(name);
  if (!resource) throw new Error(`No resource is declared as "${name}"`);
  return resource;
}
